import { chunksOf } from '../store/batching.js';
import { isUniqueViolation } from '../store/drivers/faults.js';
import { Refusal } from '../common/refusal.js';
import { foldText, TEXT_LIMITS } from './text.js';

/** Those of the folded names that are in use. */
export type FindTaken = (nameKeys: string[]) => Promise<{ nameKey: string }[]>;

/** For a name that the caller chose: turns the database's unique violation into a `CONFLICT`. */
export function refuseTakenName(noun: string, name: string | undefined): (error: unknown) => never {
  return (error) => {
    if (!isUniqueViolation(error)) throw error;
    throw new Refusal('CONFLICT', `There is already ${noun} named "${name}"; choose another name.`);
  };
}

/** `name` and `suffix`, cut to the length limit. */
export function withSuffix(name: string, suffix: string): string {
  return (
    [...name]
      .slice(0, TEXT_LIMITS.name - suffix.length)
      .join('')
      .trimEnd() + suffix
  );
}

const numbered = (name: string, number: number): string =>
  number === 1 ? name : withSuffix(name, ` (${number})`);

/** For names from a file or a fork: each stays if it is free, and else becomes "Name (2)", … */
export async function freeNames(
  wanted: readonly string[],
  findTaken: FindTaken,
): Promise<string[]> {
  const names = new Array<string>(wanted.length);
  const taken = new Set<string>();
  const nextNumbers = new Map<string, number>();
  let waiting = [...wanted.keys()];

  // Each round tries twice as many numbers as the last, so a much-used name takes few rounds.
  for (let tries = 1; waiting.length > 0; tries *= 2) {
    const offers = waiting.map((index) => {
      const name = wanted[index]!;
      if (tries === 1) return [name];
      const first = nextNumbers.get(foldText(name)) ?? 2;
      nextNumbers.set(foldText(name), first + tries / 2);
      return Array.from({ length: tries / 2 }, (_, step) => numbered(name, first + step));
    });
    for (const keys of chunksOf([...new Set(offers.flat().map(foldText))], 1_000)) {
      for (const { nameKey } of await findTaken(keys)) taken.add(nameKey);
    }
    waiting = waiting.filter((index, place) => {
      const name = offers[place]!.find((offer) => !taken.has(foldText(offer)));
      if (name === undefined) return true;
      names[index] = name;
      taken.add(foldText(name));
      return false;
    });
  }
  return names;
}
