import { floats, marks } from './slab.js';
import type { SparseRows } from './sparse-rows.js';

/**
 * A token for each slot, which has slid down and is on its way back up. As elimination passes a
 * node, whatever chance each token has of being there moves on to the nodes ahead. A node's slots
 * lie side by side in memory, since that loop is nearly all of the work on a large board.
 */
export class Front {
  /** By node, then by slot. */
  readonly cells: Float64Array;
  /** The nodes that some token may be on, and some that have been passed. */
  private readonly occupied: number[] = [];
  private readonly isOccupied: Uint8Array;

  constructor(
    nodeCount: number,
    private readonly slotCount: number,
  ) {
    this.cells = floats(nodeCount * slotCount);
    this.isOccupied = marks(nodeCount);
  }

  enter(slot: number, node: number, chance: number): void {
    this.cells[this.occupy(node) + slot]! += chance;
  }

  /** Empties a slot from `node` on, and adds what got past `node` to `row`. Returns the steps. */
  leave(slot: number, node: number, row: SparseRows): number {
    const { cells, occupied, slotCount } = this;
    const steps = occupied.length;
    let kept = 0;
    cells[node * slotCount + slot] = 0;
    for (const ahead of occupied) {
      if (ahead <= node) continue;
      occupied[kept++] = ahead;
      const cell = ahead * slotCount + slot;
      if (cells[cell] === 0) continue;
      row.add(ahead, cells[cell]!);
      cells[cell] = 0;
    }
    occupied.length = kept;
    return steps;
  }

  /** Moves every token on `node` as its row says, leaving a record behind. Returns the steps. */
  advance(node: number, { first, columns, chances }: SparseRows): number {
    const { cells, slotCount } = this;
    const here = node * slotCount;
    let width = slotCount;
    while (width > 0 && cells[here + width - 1] === 0) width--;
    if (width === 0) return 0;

    const end = first[node + 1]!;
    let entry = first[node]!;
    // Six at a time, as a die has, so that each cell is read once and not six times. Without this
    // the `analysis` benchmark misses its target at 20 × 20.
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
      for (let slot = 0; slot < width; slot++) {
        const share = cells[here + slot]!;
        if (share === 0) continue;
        cells[a + slot]! += share * toA;
        cells[b + slot]! += share * toB;
        cells[c + slot]! += share * toC;
        cells[d + slot]! += share * toD;
        cells[e + slot]! += share * toE;
        cells[f + slot]! += share * toF;
      }
    }
    for (; entry < end; entry++) {
      const ahead = this.occupy(columns[entry]!);
      const chance = chances[entry]!;
      for (let slot = 0; slot < width; slot++) cells[ahead + slot]! += cells[here + slot]! * chance;
    }
    return width * (end - first[node]!);
  }

  /** Returns the node's first cell. */
  private occupy(node: number): number {
    if (!this.isOccupied[node]) {
      this.isOccupied[node] = 1;
      this.occupied.push(node);
    }
    return node * this.slotCount;
  }
}
