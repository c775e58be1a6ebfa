const abs = (value) => (value < 0n ? -value : value);
const bits = (value) => abs(value).toString(2).length;

function gcd(a, b) {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** An exact rational number. */
export class Fraction {
  top;
  bottom;

  constructor(top, bottom = 1n) {
    const divisor = gcd(abs(top), abs(bottom)) * (bottom < 0n ? -1n : 1n);
    this.top = top / divisor;
    this.bottom = bottom / divisor;
  }

  plus({ top, bottom }) {
    return new Fraction(this.top * bottom + top * this.bottom, this.bottom * bottom);
  }

  minus({ top, bottom }) {
    return this.plus({ top: -top, bottom });
  }

  times({ top, bottom }) {
    return new Fraction(this.top * top, this.bottom * bottom);
  }

  over({ top, bottom }) {
    return new Fraction(this.top * bottom, this.bottom * top);
  }

  toNumber() {
    const scale = 64 - bits(this.top) + bits(this.bottom);
    return Number((this.top << BigInt(scale)) / this.bottom) * 2 ** -scale;
  }
}

export const ZERO = new Fraction(0n);
export const ONE = new Fraction(1n);
export const sum = (fractions) => fractions.reduce((total, next) => total.plus(next), ZERO);

/** Solves x = constants + steps · x by textbook elimination. `steps` holds [row, column, weight]. */
export function solveExactly(steps, constants) {
  const size = constants.length;
  const rows = constants.map((constant, row) => [
    ...Array(size).fill(ZERO).with(row, ONE),
    constant,
  ]);
  for (const [row, column, weight] of steps) rows[row][column] = rows[row][column].minus(weight);

  for (let pivot = 0; pivot < size; pivot++) {
    for (const row of rows.slice(pivot + 1).filter((row) => row[pivot].top !== 0n)) {
      const factor = row[pivot].over(rows[pivot][pivot]);
      rows[pivot].forEach((cell, column) => {
        if (cell.top !== 0n) row[column] = row[column].minus(cell.times(factor));
      });
    }
  }
  const solution = [];
  for (let row = size - 1; row >= 0; row--) {
    const known = solution.flatMap((value, column) =>
      rows[row][column].top === 0n ? [] : [value.times(rows[row][column])],
    );
    solution[row] = rows[row][size].minus(sum(known)).over(rows[row][row]);
  }
  return solution;
}
