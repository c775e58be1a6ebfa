import { jumpEnd, lastSquare, startSquare, type Puzzle } from './puzzle.js';
import { countOf } from '../../common/wording.js';

/** Something legal that often surprises. */
export interface Warning {
  readonly code:
    'JUMP_ON_START' | 'JUMP_ON_LAST_SQUARE' | 'JUMP_ENDS_ON_JUMP' | 'UNSOLVABLE' | 'TRAP';
  readonly message: string;
  readonly squares: readonly number[];
}

/** What the layout alone shows. At most one warning of each code. */
export function findWarnings(puzzle: Puzzle): Warning[] {
  const last = lastSquare(puzzle);
  const warnings: Warning[] = [];
  if (puzzle.rules.start === 'FIRST_SQUARE' && jumpEnd(puzzle, 1) !== undefined) {
    warnings.push({
      code: 'JUMP_ON_START',
      message:
        'The token starts on square 1 without taking the jump there. Start OFF_BOARD to let the first roll land on it.',
      squares: [1],
    });
  }
  if (jumpEnd(puzzle, last) !== undefined) {
    warnings.push({
      code: 'JUMP_ON_LAST_SQUARE',
      message: `A roll that lands on square ${last} takes the snake there and does not win.`,
      squares: [last],
    });
  }
  const joints = puzzle.rules.chainJumps ? [] : squaresJoiningJumps(puzzle);
  if (joints.length > 0) {
    const where = joints.length === 1 ? `square ${joints[0]}` : countOf(joints.length, 'square');
    warnings.push({
      code: 'JUMP_ENDS_ON_JUMP',
      message: `One jump ends where another starts on ${where}. A roll takes only the first, unless chainJumps is set.`,
      squares: joints,
    });
  }
  return warnings;
}

/** What the search and the analysis found. `traps` is empty when they were not looked for. */
export function warnOfDeadEnds(
  puzzle: Puzzle,
  solvable: boolean,
  traps: readonly number[],
): Warning[] {
  if (!solvable) {
    const message = `No rolls reach square ${lastSquare(puzzle)}, so nobody can win.`;
    return [{ code: 'UNSOLVABLE', message, squares: [startSquare(puzzle)] }];
  }
  if (traps.length === 0) return [];
  const where =
    traps.length === 1 ? `square ${traps[0]}` : `any of ${countOf(traps.length, 'square')}`;
  const message = `A token that comes to rest on ${where} can never finish.`;
  return [{ code: 'TRAP', message, squares: traps }];
}

function squaresJoiningJumps(puzzle: Puzzle): number[] {
  const { jumpPairs } = puzzle;
  const isEnd = new Uint8Array(lastSquare(puzzle) + 1);
  for (let i = 1; i < jumpPairs.length; i += 2) isEnd[jumpPairs[i]!] = 1;
  return Array.from(jumpPairs.filter((square, i) => i % 2 === 0 && isEnd[square] === 1));
}
