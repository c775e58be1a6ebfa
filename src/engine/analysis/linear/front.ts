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
    for (let entry = first[node]!; entry < end; entry++) {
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
