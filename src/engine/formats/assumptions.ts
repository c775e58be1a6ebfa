// The guesses that the reader tells of. The app offers a remedy by how each sentence begins.
import type { Size } from '../puzzle/puzzle.js';

const OPENINGS = { size: 'The size', counting: 'Squares are counted' } as const;

/** What changes a guess: giving a size, giving `countFrom`, or editing the text. */
export function topicOf(assumption: string): 'size' | 'counting' | 'text' {
  if (assumption.startsWith(OPENINGS.size)) return 'size';
  return assumption.startsWith(OPENINGS.counting) ? 'counting' : 'text';
}

export function sizeTaken({ rows, columns }: Size, reason: string): string {
  return `${OPENINGS.size} is taken as ${rows} × ${columns}, since ${reason}.`;
}

export function countedFromZero(reason: string): string {
  return `${OPENINGS.counting} from 0, since ${reason}; each is shown 1 higher.`;
}

export const COUNTED_FROM_ONE = `${OPENINGS.counting} from 1, though an array may count from 0.`;

export function skipped(what: string, line: number): string {
  return `Skipped ${what} on line ${line}.`;
}

export const MOST_TOLD = 20;

/** Each once, those that change the answer first, and not so many that nobody reads them. */
export function shortList(assumptions: ReadonlySet<string>): string[] {
  const rank = (assumption: string): number => Number(topicOf(assumption) === 'text');
  const told = [...assumptions].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_TOLD);
  return assumptions.size > MOST_TOLD ? [...told, 'There are more guesses like these.'] : told;
}
