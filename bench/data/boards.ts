import { Random } from '../../dist/engine/generator/random.js';
import { makePuzzle } from '../../dist/engine/puzzle/make-puzzle.js';
import { listJumps, type Jump, type Puzzle } from '../../dist/engine/puzzle/puzzle.js';

/** Jumps between any two squares: far longer than a designer's, so the hard case for elimination. */
export function randomBoard(side: number, jumpCount: number, seed = 909): Puzzle {
  const random = new Random(seed);
  const jumps = new Map<number, Jump>();
  while (jumps.size < jumpCount) {
    const from = random.between(2, side * side - 1);
    const to = random.between(2, side * side - 1);
    if (from !== to) jumps.set(from, { from, to });
  }
  return makePuzzle({ rows: side, columns: side, jumps: [...jumps.values()] });
}

/** The size of the Milton Bradley board, and as many jumps. */
export function classicBoard(seed: number): Puzzle {
  return randomBoard(10, 19, seed);
}

/** As a `PuzzleInput`, or a board of a JSON file. */
export function inputOf(puzzle: Puzzle): { rows: number; columns: number; jumps: Jump[] } {
  return { rows: puzzle.rows, columns: puzzle.columns, jumps: listJumps(puzzle) };
}

/** A text in Ladderboard's JSON format. Every board gets the same `details`. */
export function fileOf(puzzles: readonly Puzzle[], details: object = {}): string {
  return JSON.stringify({ boards: puzzles.map((puzzle) => ({ ...details, ...inputOf(puzzle) })) });
}
