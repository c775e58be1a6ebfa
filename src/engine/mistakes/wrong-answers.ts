import { checkLimit } from '../../common/refusal.js';
import { countOf } from '../../common/wording.js';
import { LIMITS } from '../puzzle/limits.js';
import { lastSquare, type Puzzle } from '../puzzle/puzzle.js';
import { changesOnly } from '../puzzle/rules.js';
import { MISTAKE_NAMES, MISTAKES, type Mistake } from './mistakes.js';
import { endsOf, textbookSearch, type SolverRun, type Step } from './textbook.js';

export interface WrongAnswer {
  readonly mistake: Mistake;
  /** What a solver with that mistake answers. */
  readonly moves: number;
  readonly explanation: string;
}

export const areLeetCodeRules = changesOnly();

/** The usual mistakes that get this board wrong. Null unless its rules are LeetCode 909's. */
export function wrongAnswers(
  puzzle: Puzzle,
  among: readonly Mistake[] = MISTAKE_NAMES,
): WrongAnswer[] | null {
  if (!areLeetCodeRules(puzzle.rules)) return null;
  checkLimit(
    'The number of squares to try mistakes on',
    lastSquare(puzzle),
    LIMITS.detailedSquares,
  );
  const ends = endsOf(puzzle);
  const right = textbookSearch(ends);
  return among.flatMap((mistake) => {
    const wrong = MISTAKES[mistake].solve(ends, puzzle);
    if (wrong.moves === right.moves) return [];
    const explanation = `This solver ${MISTAKES[mistake].fault}. ${evidence(ends, right, wrong)}`;
    return { mistake, moves: wrong.moves, explanation };
  });
}

/** An answer that is too low has an illegal move in it. One that is too high has missed a legal one. */
function evidence(ends: Int32Array, right: SolverRun, wrong: SolverRun): string {
  if (wrong.moves !== -1 && (right.moves === -1 || wrong.moves < right.moves)) {
    const { from, landed, to } = wrong.route.find((step) => ends[step.landed] !== step.to)!;
    return `It rolls from ${from} to ${landed} and rests on ${to}, but a token that lands on ${landed} rests on ${ends[landed]}.`;
  }
  const index = right.route.findIndex(
    ({ to }, i) => wrong.depths[to] === -1 || wrong.depths[to]! > i + 1,
  );
  const step = right.route[index]!;
  const depth = wrong.depths[step.to]!;
  const late = depth === -1 ? 'never rests there' : `needs ${depth}`;
  return `A shortest game ${inWords(step)}, to rest on ${step.to} after ${countOf(index + 1, 'roll')}; this solver ${late}.`;
}

function inWords({ from, landed, to }: Step): string {
  const jump = landed === to ? '' : ` and takes the ${to > landed ? 'ladder' : 'snake'}`;
  return `rolls from ${from} to ${landed}${jump}`;
}
