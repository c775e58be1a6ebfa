import { extname } from 'node:path';
import { badInput } from '../common/refusal.js';

/** These say nothing of what a file holds. */
const NEUTRAL = /^(?:|\.txt|\.out|\.tmp|\.bak|\.[^a-z].*)$/;

/** The format that a file's name asks for, if any. One that the command cannot write is refused. */
export function formatOfFile<Format extends string>(
  path: string | undefined,
  byEnding: Readonly<Record<string, Format>>,
  otherwise = '',
): Format | undefined {
  const name = path?.toLowerCase() ?? '';
  const endings = Object.keys(byEnding);
  const ending = endings.find((candidate) => name.endsWith(candidate));
  if (ending) return byEnding[ending];
  if (NEUTRAL.test(extname(name))) return undefined;
  throw badInput(
    ['output'],
    `Cannot write a ${extname(name)} file; end its name with one of ${endings.join(', ')}${otherwise}.`,
  );
}
