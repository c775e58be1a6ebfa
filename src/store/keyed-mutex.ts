import { Mutex, withTimeout } from 'async-mutex';
import { Refusal } from '../common/refusal.js';

const MAX_WAIT_MS = 60_000;
const WAITED_TOO_LONG = new Refusal(
  'UNAVAILABLE',
  'The database is busy with earlier writes; try again shortly.',
);

/** Runs the writes that share a key one at a time, in this process. */
export class KeyedMutex {
  private readonly mutexes = new Map<string, Mutex>();

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const mutex = this.mutexes.get(key) ?? new Mutex();
    this.mutexes.set(key, mutex);
    try {
      return await withTimeout(mutex, MAX_WAIT_MS, WAITED_TOO_LONG).runExclusive(work);
    } finally {
      if (!mutex.isLocked() && this.mutexes.get(key) === mutex) this.mutexes.delete(key);
    }
  }
}
