import type { Settings } from '../config/settings.js';
import { groupLoader, rowLoader } from '../store/batching.js';
import { readBoardRows } from '../store/board-rows.js';
import { Database, type DatabaseOptions } from '../store/database.js';
import { PuzzleStore } from '../store/puzzles.js';
import { ResultCache } from '../compute/result-cache.js';
import { WorkerPool } from '../compute/worker-pool.js';
import { RateLimit } from '../limits/rate-limit.js';

export interface BackendOptions extends DatabaseOptions {
  readonly timeBudgetMs: number;
  /** For each account; 0 is no limit. */
  readonly quotaBytes: number;
  readonly costPerMinute: number;
  readonly signUpOpen: boolean;
  /** Hears of failures that no request reports. */
  readonly onBackgroundError: (error: unknown, doing: string) => void;
}

const DEFAULT_RATE_LIMIT = 5_000_000;

export function backendOptions(settings: Settings): Omit<BackendOptions, 'onBackgroundError'> {
  const shared = settings.AUTH === 'accounts';
  return {
    location: settings.DATABASE_URL,
    lockTimeoutMs: settings.LOCK_TIMEOUT_MS,
    timeBudgetMs: settings.TIME_BUDGET_MS,
    quotaBytes: shared ? settings.STORAGE_QUOTA_MB * 2 ** 20 : 0,
    costPerMinute: settings.RATE_LIMIT ?? (shared ? DEFAULT_RATE_LIMIT : 0),
    signUpOpen: shared && settings.SIGNUP === 'open',
  };
}

/** The same in every database, so that one can be copied into another. */
export const LOCAL_ACCOUNT = {
  id: `usr_${'0'.repeat(32)}`,
  name: 'local',
  nameKey: 'local',
} as const;

/** What all the requests of a process share. */
export class Backend {
  readonly puzzles: PuzzleStore;
  readonly results: ResultCache;
  readonly pool: WorkerPool;
  readonly rateLimit: RateLimit;

  /** Rows as stored, whoever asks: what they return goes through access.ts before anyone sees it. */
  readonly load = {
    account: rowLoader(
      (ids) => this.database.prisma.account.findMany({ where: { id: { in: ids } } }),
      (row) => row.id,
    ),
    board: rowLoader(
      (ids) => readBoardRows(this.database, ids),
      (row) => row.id,
    ),
    collection: rowLoader(
      (ids) => this.database.prisma.collection.findMany({ where: { id: { in: ids } } }),
      (row) => row.id,
    ),
    apiTokenByHash: rowLoader(
      (hashes) =>
        this.database.prisma.apiToken.findMany({
          where: { secretHash: { in: hashes } },
          select: { secretHash: true, ownerId: true },
        }),
      (row) => row.secretHash,
    ),
    apiTokensOf: groupLoader(
      (ids) =>
        this.database.prisma.apiToken.findMany({
          where: { ownerId: { in: ids } },
          orderBy: { id: 'asc' },
        }),
      (row) => row.ownerId,
    ),
    shareLinkByHash: rowLoader(
      (hashes) =>
        this.database.prisma.shareLink.findMany({ where: { secretHash: { in: hashes } } }),
      (row) => row.secretHash,
    ),
    shareLinksOf: groupLoader(
      (ids) =>
        this.database.prisma.shareLink.findMany({
          where: { OR: [{ boardId: { in: ids } }, { collectionId: { in: ids } }] },
          orderBy: { id: 'asc' },
        }),
      (row) => row.boardId ?? row.collectionId,
    ),
  };

  private constructor(
    readonly database: Database,
    readonly options: BackendOptions,
  ) {
    this.puzzles = new PuzzleStore(database);
    this.results = new ResultCache(database, (error) =>
      options.onBackgroundError(error, 'saving a result'),
    );
    this.pool = new WorkerPool({ timeBudgetMs: options.timeBudgetMs });
    this.rateLimit = new RateLimit(options.costPerMinute);
  }

  static async open(options: BackendOptions): Promise<Backend> {
    const database = await Database.open(options);
    const { id } = LOCAL_ACCOUNT;
    // Read first, so that an ordinary start needs no write lock.
    if (!(await database.prisma.account.findUnique({ where: { id } }))) {
      await database.write(id, (tx) =>
        tx.account.upsert({ where: { id }, create: LOCAL_ACCOUNT, update: {} }),
      );
    }
    return new Backend(database, options);
  }

  async close(): Promise<void> {
    await this.results.settled();
    await this.pool.close();
    await this.database.close();
  }
}
