import { rollOdds } from '../puzzle/dice.js';
import { LIMITS } from '../puzzle/limits.js';
import { checkFrom, moverFor } from '../puzzle/move.js';
import { lastSquare, type Puzzle } from '../puzzle/puzzle.js';
import { limitExceeded } from '../../common/refusal.js';
import { withCommas } from '../../common/wording.js';

const TOO_MANY = 10n ** BigInt(LIMITS.countDigits);

/** How many sequences of roll totals finish in the least number of rolls; 0 when none does. */
export function countShortestGames(puzzle: Puzzle, from?: number | null): bigint {
  const start = checkFrom(puzzle, from);
  const last = lastSquare(puzzle);
  const mover = moverFor(puzzle);
  const { totals } = rollOdds(puzzle.rules);

  const depths = new Int32Array(last + 1).fill(-1);
  const queue = new Int32Array(last + 1);
  depths[start] = 0;
  queue[0] = start;
  let head = 0;
  for (let tail = 1; head < tail && queue[head] !== last; head++) {
    const square = queue[head]!;
    for (const roll of totals) {
      const to = mover(square, roll);
      if (depths[to] !== -1) continue;
      depths[to] = depths[square]! + 1;
      queue[tail++] = to;
    }
  }
  if (depths[last] === -1) return 0n;

  // Counting back from the finish touches only squares on a shortest game, so no count on the
  // way is above the answer, and only two layers of big numbers are alive at once.
  let ahead = new Map([[last, 1n]]);
  while (head > 0 && depths[queue[head - 1]!] === depths[last]) head--;
  for (let depth = depths[last]! - 1; depth >= 0; depth--) {
    const layer = new Map<number, bigint>();
    while (head > 0 && depths[queue[head - 1]!] === depth) {
      const square = queue[--head]!;
      let games = 0n;
      for (const roll of totals) games += ahead.get(mover(square, roll)) ?? 0n;
      if (games >= TOO_MANY) {
        const digits = withCommas(LIMITS.countDigits);
        throw limitExceeded(`The count of shortest games is past the limit of ${digits} digits.`);
      }
      if (games > 0n) layer.set(square, games);
    }
    ahead = layer;
  }
  return ahead.get(start)!;
}
