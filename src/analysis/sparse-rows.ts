/** Rows of chances that each sum to 1, written one after another. A column may come twice. */
export class SparseRows {
  /** The entries of row i are those from `first[i]` up to `first[i + 1]`. */
  readonly first: Int32Array;
  columns: Int32Array;
  chances: Float64Array;
  length = 0;

  constructor(rowCount: number, capacity: number) {
    this.first = new Int32Array(rowCount + 1);
    this.columns = new Int32Array(capacity);
    this.chances = new Float64Array(capacity);
  }

  add(column: number, weight: number): void {
    if (this.length === this.columns.length) this.grow();
    this.columns[this.length] = column;
    this.chances[this.length++] = weight;
  }

  /** Turns the weights added since the last row into chances, and returns what their sum was. */
  closeRow(row: number): number {
    const { first, chances, length } = this;
    let sum = 0;
    for (let entry = first[row]!; entry < length; entry++) sum += chances[entry]!;
    for (let entry = first[row]!; entry < length; entry++) chances[entry]! /= sum;
    first[row + 1] = length;
    return sum;
  }

  private grow(): void {
    const { columns, chances, length } = this;
    this.columns = new Int32Array(2 * length);
    this.chances = new Float64Array(2 * length);
    this.columns.set(columns);
    this.chances.set(chances);
  }
}
