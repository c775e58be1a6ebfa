// The part of `import` that takes an account's whole library.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Refusal } from '../common/refusal.js';
import { countOf, withCommas } from '../common/wording.js';
import { LIBRARY_FORMAT, readLibrary, type LibraryItem } from '../services/library/format.js';
import { LibraryImport } from '../services/library/import.js';
import { refuseFileError } from './file-error.js';
import type { JsonFlag } from './flags.js';
import {
  callerFor,
  operatorSettings,
  requireAccount,
  withBackend,
  type AccountFlag,
} from './operator.js';
import { complain, printResult, showProgress } from './output.js';

/** A library is read twice, so it cannot come from a pipe, and looking must not use a pipe up. */
export async function isLibrary(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    const beginning = await text(createReadStream(path, { end: 100 }));
    return /^\s*\{\s*"format"\s*:\s*"(.*?)"/.exec(beginning)?.[1] === LIBRARY_FORMAT;
  } catch {
    // Reading it as boards will say what is wrong.
    return false;
  }
}

async function* itemsIn(path: string): AsyncGenerator<LibraryItem> {
  const input = createReadStream(path);
  try {
    yield* readLibrary(createInterface({ input, crlfDelay: Infinity }));
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.code, `${path}: ${error.message}`);
    refuseFileError(`read ${path}`)(error);
  } finally {
    input.destroy();
  }
}

/** Checks the whole file before it stores any of it. */
export async function importLibrary(path: string, flags: AccountFlag & JsonFlag): Promise<void> {
  const settings = operatorSettings();
  showProgress(`Reading ${path}`);
  let total = 0;
  for (const items = itemsIn(path); !(await items.next()).done;) total++;

  await withBackend(settings, async (backend) => {
    const accountId = await requireAccount(backend, flags.account);
    const library = new LibraryImport(() => callerFor(backend, accountId));
    const { counts } = library;
    const done = (): number => counts.boards + counts.collections + counts.skipped;
    const stored = (): string =>
      `${countOf(counts.boards, 'board')} and ${countOf(counts.collections, 'collection')}`;
    try {
      await library.store(itemsIn(path), () =>
        showProgress(`Storing ${withCommas(done())} of ${withCommas(total)} from ${path}`),
      );
    } catch (error) {
      complain(`Stopped after ${stored()}. Run it again for the rest.`);
      throw error;
    }
    showProgress('');
    const skipped =
      counts.skipped > 0 ? `; the account had ${withCommas(counts.skipped)} more already` : '';
    await printResult(
      flags.json,
      { source: path, ...counts },
      `Imported ${stored()} from ${path}${skipped}.`,
    );
  });
}
