import { checkFrom } from '../puzzle/move.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Transition } from '../puzzle/transition.js';
import { solveFromState } from './search.js';

/**
 * The first of some legal rolls, counted from 1, after which no shortest game was left. Null when
 * there is none, as on a board that could never be won.
 */
export function firstMistake(
  puzzle: Puzzle,
  rolls: readonly number[],
  from?: number | null,
): number | null {
  const transition = new Transition(puzzle);
  const states = [transition.stateOn(checkFrom(puzzle, from))];
  for (const roll of rolls) states.push(transition.next(states.at(-1)!, roll));
  const least = solveFromState(puzzle, states[0]!).moves;
  const isOnCourse = (played: number): boolean =>
    played <= least && solveFromState(puzzle, states[played]!).moves === least - played;
  if (least === -1 || isOnCourse(rolls.length)) return null;

  // A lost roll is never made up, so halving finds the first.
  let [good, bad] = [0, rolls.length];
  while (bad - good > 1) {
    const middle = (good + bad) >>> 1;
    if (isOnCourse(middle)) good = middle;
    else bad = middle;
  }
  return bad;
}
