import { floats, marks } from './slab.js';
import type { SparseRows } from './sparse-rows.js';

/**
 * A token for each lane, which has slid down and is on its way back up. As elimination passes a
 * node, whatever chance each token has of being there moves on to the nodes ahead. A node's lanes
 * lie side by side in memory, since that loop is nearly all of the work on a large board.
 */
export class Front {
  /** By node, then by lane. */
  readonly cells: Float64Array;
  /** The nodes that some token may be on, and some that have been passed. */
  private readonly occupied: number[] = [];
  private readonly isOccupied: Uint8Array;

  constructor(
    nodeCount: number,
    private readonly laneCount: number,
  ) {
    this.cells = floats(nodeCount * laneCount);
    this.isOccupied = marks(nodeCount);
  }

  enter(lane: number, node: number, chance: number): void {
    this.cells[this.occupy(node) + lane]! += chance;
  }

  /** Empties a lane from `node` on, and adds what got past `node` to `row`. Returns the steps. */
  leave(lane: number, node: number, row: SparseRows): number {
    const { cells, occupied, laneCount } = this;
    const steps = occupied.length;
    let kept = 0;
    cells[node * laneCount + lane] = 0;
    for (const ahead of occupied) {
      if (ahead <= node) continue;
      occupied[kept++] = ahead;
      const cell = ahead * laneCount + lane;
      if (cells[cell] === 0) continue;
      row.add(ahead, cells[cell]!);
      cells[cell] = 0;
    }
    occupied.length = kept;
    return steps;
  }

  /** Moves every token on `node` as its row says, leaving a record behind. Returns the steps. */
  advance(node: number, { first, columns, chances }: SparseRows): number {
    const { cells, laneCount } = this;
    const here = node * laneCount;
    let width = laneCount;
    while (width > 0 && cells[here + width - 1] === 0) width--;
    if (width === 0) return 0;

    const end = first[node + 1]!;
    let entry = first[node]!;
    // Six at a time, as a die has, so that each cell is read once and not six times.
    for (; entry + 5 < end; entry += 6) {
      const a = this.occupy(columns[entry]!);
      const b = this.occupy(columns[entry + 1]!);
      const c = this.occupy(columns[entry + 2]!);
      const d = this.occupy(columns[entry + 3]!);
      const e = this.occupy(columns[entry + 4]!);
      const f = this.occupy(columns[entry + 5]!);
      const toA = chances[entry]!;
      const toB = chances[entry + 1]!;
      const toC = chances[entry + 2]!;
      const toD = chances[entry + 3]!;
      const toE = chances[entry + 4]!;
      const toF = chances[entry + 5]!;
      for (let lane = 0; lane < width; lane++) {
        const share = cells[here + lane]!;
        if (share === 0) continue;
        cells[a + lane]! += share * toA;
        cells[b + lane]! += share * toB;
        cells[c + lane]! += share * toC;
        cells[d + lane]! += share * toD;
        cells[e + lane]! += share * toE;
        cells[f + lane]! += share * toF;
      }
    }
    for (; entry < end; entry++) {
      const ahead = this.occupy(columns[entry]!);
      const chance = chances[entry]!;
      for (let lane = 0; lane < width; lane++) cells[ahead + lane]! += cells[here + lane]! * chance;
    }
    return width * (end - first[node]!);
  }

  /** Returns the node's first cell. */
  private occupy(node: number): number {
    if (!this.isOccupied[node]) {
      this.isOccupied[node] = 1;
      this.occupied.push(node);
    }
    return node * this.laneCount;
  }
}
