import type { Rules } from './rules.js';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A snake or a ladder. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

export type JumpKind = 'SNAKE' | 'LADDER';

/**
 * A size, jumps and rules that `makePuzzle` has checked. Plain data, so that it can cross to a
 * worker, and as large as its jumps, not its squares.
 */
export interface Puzzle extends Size {
  /** from, to, from, to, … sorted by `from`. Never written to. */
  readonly jumpPairs: Int32Array;
  readonly rules: Rules;
  readonly hash: string;
}

/** Also the number of squares. */
export function lastSquare({ rows, columns }: Size): number {
  return rows * columns;
}

export function startSquare({ rules }: Pick<Puzzle, 'rules'>): number {
  return rules.start === 'OFF_BOARD' ? 0 : 1;
}

export function jumpKind({ from, to }: Jump): JumpKind {
  return to > from ? 'LADDER' : 'SNAKE';
}

export function jumpCount({ jumpPairs }: Puzzle): number {
  return jumpPairs.length / 2;
}

/** By starting square. */
export function listJumps({ jumpPairs }: Puzzle): Jump[] {
  const jumps: Jump[] = [];
  for (let i = 0; i < jumpPairs.length; i += 2) {
    jumps.push({ from: jumpPairs[i]!, to: jumpPairs[i + 1]! });
  }
  return jumps;
}

/** Where the jump that starts on `square` ends, if there is one. */
export function jumpEnd({ jumpPairs }: Puzzle, square: number): number | undefined {
  let low = 0;
  let high = jumpPairs.length / 2;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (jumpPairs[2 * middle]! < square) low = middle + 1;
    else high = middle;
  }
  return jumpPairs[2 * low] === square ? jumpPairs[2 * low + 1] : undefined;
}
