import type { Graph } from '../chain/graph.js';
import { floats, integers } from './slab.js';

/** Rows of chances that each sum to 1, written one after another. A column may come twice. */
export class SparseRows {
  /** The entries of row i are those from `first[i]` up to `first[i + 1]`. */
  readonly first: Int32Array;
  columns: Int32Array;
  chances: Float64Array;
  length = 0;

  constructor(rowCount: number, capacity: number) {
    this.first = integers(rowCount + 1);
    this.columns = integers(capacity);
    this.chances = floats(capacity);
  }

  add(column: number, weight: number): void {
    if (this.length === this.columns.length) this.grow();
    this.columns[this.length] = column;
    this.chances[this.length++] = weight;
  }

  /** Adds the edges that lead past `node`. `weights` has one for each of its edges. */
  addEdgesPast(node: number, { firstEdge, targets }: Graph, weights: Float64Array): void {
    const start = firstEdge[node]!;
    const count = firstEdge[node + 1]! - start;
    while (this.length + count > this.columns.length) this.grow();
    const { columns, chances } = this;
    let { length } = this;
    for (let edge = 0; edge < count; edge++) {
      const target = targets[start + edge]!;
      if (target <= node) continue;
      columns[length] = target;
      chances[length++] = weights[edge]!;
    }
    this.length = length;
  }

  /** Turns the weights added since the last row into chances, and returns what their sum was. */
  closeRow(row: number): number {
    const { first, chances, length } = this;
    const start = first[row]!;
    let sum = 0;
    for (let entry = start; entry < length; entry++) sum += chances[entry]!;
    for (let entry = start; entry < length; entry++) chances[entry]! /= sum;
    first[row + 1] = length;
    return sum;
  }

  private grow(): void {
    const { columns, chances } = this;
    this.columns = integers(2 * columns.length);
    this.chances = floats(2 * columns.length);
    this.columns.set(columns);
    this.chances.set(chances);
  }
}
