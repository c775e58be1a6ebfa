import { runInNewContext } from 'node:vm';
import { destination, type DestinationStream } from 'pino';

/** Lines wait while they cannot be written, as on a full disk. Past this many bytes they are lost. */
const MOST_WAITING = 16 * 2 ** 20;
const LAST_FLUSH_MS = 2_000;

/** Writes in batches, since a write for each request would slow them all. It never fails. */
export function standardError(): DestinationStream {
  const stream = destination({
    fd: 2,
    sync: false,
    minLength: 8_192,
    maxLength: MOST_WAITING,
    periodicFlush: 200,
  });
  // The next flush tries again.
  stream.on('error', () => undefined);

  // pino calls this as the process ends, and it would retry a full disk for ever.
  const flush = stream.flushSync.bind(stream);
  stream.flushSync = () => {
    try {
      runInNewContext('flush()', { flush }, { timeout: LAST_FLUSH_MS });
    } catch {
      // There is nowhere left to say so.
    }
  };
  return stream;
}
