import { extname } from 'node:path';
import { badInput } from '../common/refusal.js';

type Endings<Format> = Readonly<Record<string, Format>>;

/** These say nothing of what a file holds. */
const NEUTRAL = /^(?:|\.txt|\.out|\.tmp|\.bak|\.[^a-z].*)$/;

/** The format that a file's name asks for, if any. */
export function formatOfFile<Format>(
  path: string | undefined,
  byEnding: Endings<Format>,
): Format | undefined {
  return Object.entries(byEnding).find(([ending]) => path?.toLowerCase().endsWith(ending))?.[1];
}

export function refuseOtherEndings(
  path: string | undefined,
  byEnding: Endings<string>,
  otherwise = '',
): void {
  const extension = extname(path ?? '').toLowerCase();
  if (formatOfFile(path, byEnding) || NEUTRAL.test(extension)) return;
  const endings = Object.keys(byEnding).join(', ');
  throw badInput(
    ['output'],
    `Cannot write a ${extension} file; end its name with one of ${endings}${otherwise}.`,
  );
}
