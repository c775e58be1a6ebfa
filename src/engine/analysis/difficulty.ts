import { unlessRefused } from '../../common/refusal.js';
import { lastSquare, type Puzzle, type Size } from '../puzzle/puzzle.js';
import { analyze } from './analyze.js';

export type Difficulty = 'EASY' | 'MEDIUM' | 'HARD' | 'BRUTAL';

/** `NONE` is for a board whose mean game is endless, or that is too large to grade. */
export type Grade = Difficulty | 'NONE';

/** Every board is graded as it is stored, so this keeps that to a moment. */
const MAX_GRADED_SQUARES = 900;

export function isGradable(size: Size): boolean {
  return lastSquare(size) <= MAX_GRADED_SQUARES;
}

/** By the mean number of turns in a game. Grades are stored, so the bounds must not change. */
function gradeOf(puzzle: Puzzle): Grade {
  const mean = unlessRefused(() => analyze(puzzle).expectedTurns());
  if (mean == null) return 'NONE';
  return mean < 20 ? 'EASY' : mean < 50 ? 'MEDIUM' : mean < 200 ? 'HARD' : 'BRUTAL';
}

/** The grades of the first puzzle, and of as many after it as `maxMs` has time for. */
export function gradeEach(puzzles: readonly Puzzle[], maxMs: number): Grade[] {
  const deadline = Date.now() + maxMs;
  const grades: Grade[] = [];
  for (const puzzle of puzzles) {
    grades.push(gradeOf(puzzle));
    if (Date.now() > deadline) break;
  }
  return grades;
}
