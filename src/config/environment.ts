// Apart from the server's settings, so that a command on files can read its one without them.
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';

export type Environment = Readonly<Record<string, string | undefined>>;

export const TIME_BUDGET_MS = { min: 1, max: 3_600_000, default: 10_000 } as const;

/** The environment, over the `.env` file of the current folder. */
export function readEnvironment(): Environment {
  const isFile = statSync('.env', { throwIfNoEntry: false })?.isFile();
  const file = isFile ? readFileSync('.env', 'utf8') : '';
  return { ...parse(file), ...process.env };
}

export function wholeNumberIn(text: string, min: number, max: number): number | undefined {
  return /^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined;
}
