import { Random } from '../../src/analysis/random.js';
import { makePuzzle } from '../../src/puzzle/make-puzzle.js';
import type { Jump, Puzzle } from '../../src/puzzle/puzzle.js';

/** Jumps between any two squares: far longer than a designer's, so the hard case for elimination. */
export function randomBoard(side: number, jumpCount: number): Puzzle {
  const random = new Random(909);
  const jumps = new Map<number, Jump>();
  while (jumps.size < jumpCount) {
    const from = random.between(2, side * side - 1);
    const to = random.between(2, side * side - 1);
    if (from !== to) jumps.set(from, { from, to });
  }
  return makePuzzle({ rows: side, columns: side, jumps: [...jumps.values()] });
}
