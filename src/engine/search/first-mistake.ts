import { rollOdds } from '../puzzle/dice.js';
import { checkFrom } from '../puzzle/move.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Transition } from '../puzzle/transition.js';

/**
 * The first of a game's rolls, counted from 1, after which no shortest game was left. Null when
 * there is none, as on an unsolvable board. `replay` must have accepted the rolls.
 */
export function firstMistake(
  puzzle: Puzzle,
  rolls: readonly number[],
  from?: number | null,
): number | null {
  const transition = new Transition(puzzle);
  const { totals } = rollOdds(puzzle.rules);
  const { finish } = transition;
  let state = transition.stateOn(checkFrom(puzzle, from));

  const distances = new Int32Array(finish + 1).fill(-1);
  const queue = [state];
  distances[state] = 0;
  for (const reached of queue) {
    if (reached === finish) break;
    for (const total of totals) {
      const next = transition.next(reached, total);
      if (distances[next] !== -1) continue;
      distances[next] = distances[reached]! + 1;
      queue.push(next);
    }
  }
  if (distances[finish] === -1) return null;

  // Farthest first, so that each state's successors are judged before it.
  const isOnShortest = new Uint8Array(finish + 1);
  const keepsShortest = (before: number, roll: number): boolean => {
    const next = transition.next(before, roll);
    return isOnShortest[next] === 1 && distances[next] === distances[before]! + 1;
  };
  for (const reached of queue.reverse()) {
    if (reached === finish || totals.some((total) => keepsShortest(reached, total)))
      isOnShortest[reached] = 1;
  }

  for (const [index, roll] of rolls.entries()) {
    if (!keepsShortest(state, roll)) return index + 1;
    state = transition.next(state, roll);
  }
  return null;
}
