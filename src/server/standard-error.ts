import { write, writeSync } from 'node:fs';
import type { DestinationStream } from 'pino';

const STANDARD_ERROR = 2;
const BATCH_MS = 20;
/** Lines wait while they cannot be written, as on a full disk. Past this length they are lost. */
const MOST_WAITING = 16 * 2 ** 20;

/**
 * Writes in batches, since a write for each request would slow them all, and never fails. pino's own
 * destination would retry a full disk for ever as the process ends.
 */
export function standardError(): DestinationStream {
  let waiting = '';
  /** What is left of a batch that was refused, or taken in part. */
  let unwritten = Buffer.alloc(0);
  let isBusy = false;

  function writeSoon(): void {
    if (isBusy || (waiting === '' && unwritten.length === 0)) return;
    isBusy = true;
    setTimeout(writeBatch, BATCH_MS).unref();
  }

  function writeBatch(): void {
    let batch = unwritten;
    if (batch.length === 0) [batch, waiting] = [Buffer.from(waiting), ''];
    unwritten = Buffer.alloc(0);
    write(STANDARD_ERROR, batch, (error, count) => {
      unwritten = batch.subarray(error ? 0 : count);
      isBusy = false;
      writeSoon();
    });
  }

  process.once('exit', () => {
    try {
      writeSync(STANDARD_ERROR, Buffer.concat([unwritten, Buffer.from(waiting)]));
    } catch {
      // There is nowhere left to say so.
    }
  });

  return {
    write(line) {
      if (waiting.length < MOST_WAITING) waiting += line;
      writeSoon();
    },
  };
}
