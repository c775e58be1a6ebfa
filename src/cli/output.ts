// Results go to standard output or a file, and messages to standard error.
import { open } from 'node:fs/promises';
import { refuseFileError } from './file-error.js';

type Pieces = Iterable<string> | AsyncIterable<string>;

/** What a terminal would obey and not show: controls but the line feed, and bidirectional overrides. */
const UNSAFE = /[^\P{Cc}\n]|[\u2028-\u202e\u2066-\u2069]/gu;
const PASSWORD_IN_URL = /(?<=:\/\/[^\s:/]*:)\S*(?=@)|(?<=password=)[^\s&']+/gi;

/** JSON's escapes, so that JSON still means the same afterwards. */
function defuse(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text, for a place where it must not start a line of its own. */
export function oneLine(text: string): string {
  return defuse(text).replaceAll('\n', '\\n');
}

/** Takes each piece only when the one before is written, and stops quietly if the reader has left. */
export async function print(pieces: Pieces): Promise<void> {
  const stream = heard(process.stdout);
  for await (const piece of pieces) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      stream.write(defuse(piece), resolve),
    );
    if (error?.code === 'EPIPE' || error?.code === 'ERR_STREAM_DESTROYED') return;
    if (error) refuseFileError('write to standard output')(error);
  }
}

/** Like `print`, unless `--output` named a file. */
export async function printTo(path: string | undefined, pieces: Pieces): Promise<void> {
  if (path === undefined || path === '-') return print(pieces);
  const refuse = refuseFileError(`write ${path}`);
  const file = await open(path, 'w').catch(refuse);
  try {
    for await (const piece of pieces) await file.writeFile(defuse(piece)).catch(refuse);
  } finally {
    await file.close();
  }
}

/** The one result of a command, as JSON or as a line for people. */
export function printResult(
  asJson: boolean | undefined,
  value: object,
  line: string,
): Promise<void> {
  return print([`${asJson ? JSON.stringify(value) : oneLine(line)}\n`]);
}

/** One JSON array, an item a line, without holding them all. */
export function* jsonList(items: Iterable<object>): Generator<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** A message may quote an argument, and an argument may be a database's URL. */
export function complain(message: string): void {
  heard(process.stderr).write(`ladderboard: ${oneLine(message).replace(PASSWORD_IN_URL, '***')}\n`);
}

/** Rewrites one line on a terminal, and does nothing elsewhere. An empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  // A line that wraps could not be rewritten.
  stderr.write(`\r${oneLine(text).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
}

/** A failed write is also an event, which would end the process if nobody listened. */
function heard(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listeners('error').includes(ignore) ? stream : stream.on('error', ignore);
}

function ignore(): void {}
