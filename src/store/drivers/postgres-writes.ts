// How a write waits on PostgreSQL: in this process first, so that it holds no connection meanwhile.
import { Mutex, Semaphore, withTimeout } from 'async-mutex';
import { Refusal } from '../../common/refusal.js';
import type { Prisma, PrismaClient } from '../generated/sqlite/client.js';

/** Runs `work` in a transaction, when no other with the same key is running on any server. */
export type Write = <T>(
  key: string,
  work: (tx: Prisma.TransactionClient) => Promise<T>,
) => Promise<T>;

const MAX_WAIT_MS = 60_000;
/** The database then ends a transaction whose server has vanished, and frees its locks. */
const MAX_IDLE_MS = 90_000;
const WAITED_TOO_LONG = new Refusal(
  'UNAVAILABLE',
  'The database is busy with earlier writes; try again shortly.',
);

export function postgresWrite(
  prisma: PrismaClient,
  connections: number,
  lockTimeoutMs: number,
): Write {
  // The other half of the pool is for reads.
  const slots = withTimeout(
    new Semaphore(Math.ceil(connections / 2)),
    MAX_WAIT_MS,
    WAITED_TOO_LONG,
  );
  const queues = new Map<string, Mutex>();

  return async (key, work) => {
    const deadline = Date.now() + lockTimeoutMs;
    const transact = (): ReturnType<typeof work> =>
      prisma.$transaction(
        async (tx) => {
          // Set here too, since a pooler may give each transaction another session.
          await tx.$executeRaw`SELECT
            set_config('lock_timeout', ${String(Math.max(1, deadline - Date.now()))}, true),
            set_config('idle_in_transaction_session_timeout', ${String(MAX_IDLE_MS)}, true),
            pg_advisory_xact_lock(hashtextextended(${key}, 0)),
            set_config('lock_timeout', ${String(lockTimeoutMs)}, true)`;
          return work(tx);
        },
        { isolationLevel: 'ReadCommitted' as Prisma.TransactionIsolationLevel },
      );

    const queue = queues.get(key) ?? new Mutex();
    queues.set(key, queue);
    try {
      return await withTimeout(queue, MAX_WAIT_MS, WAITED_TOO_LONG).runExclusive(() =>
        slots.runExclusive(transact),
      );
    } finally {
      if (!queue.isLocked() && queues.get(key) === queue) queues.delete(key);
    }
  };
}
