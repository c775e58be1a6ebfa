import type { HandedInFragment } from '../generated/graphql.js';

type Judged = Pick<HandedInFragment, 'puzzle' | 'finished' | 'optimal'>;

/** A sign as well as a colour, for those who cannot tell the colours apart. */
export const MARKS = {
  solved: { sign: '★', words: 'solved' },
  finished: { sign: '✓', words: 'finished, but not in the fewest rolls' },
  tried: { sign: '✗', words: 'not finished' },
  untried: { sign: '', words: 'not tried' },
} as const;

/** The best of a player's attempts at one puzzle. */
export function markOf(attempts: readonly Judged[]): keyof typeof MARKS {
  if (attempts.some(({ optimal }) => optimal)) return 'solved';
  if (attempts.some(({ finished }) => finished)) return 'finished';
  return attempts.length > 0 ? 'tried' : 'untried';
}

export function attemptsAt<Attempt extends Judged>(
  attempts: readonly Attempt[],
  number: number,
): Attempt[] {
  return attempts.filter(({ puzzle }) => puzzle === number);
}
