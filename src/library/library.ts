import { groupLoader, rowLoader } from '../db/batching.js';
import { readBoardRows } from '../db/board-rows.js';
import { Database, type DatabaseOptions } from '../db/database.js';
import { PuzzleStore } from '../results/puzzle-store.js';
import { ResultCache } from '../results/result-cache.js';
import { WorkerPool } from '../results/worker-pool.js';
import { RateLimit } from './rate-limit.js';

export interface LibraryOptions extends DatabaseOptions {
  readonly timeBudgetMs: number;
  /** For each account; 0 is no limit. */
  readonly quotaBytes: number;
  readonly costPerMinute: number;
  readonly signUpOpen: boolean;
  /** Hears of failures that no request reports. */
  readonly onBackgroundError: (error: unknown, doing: string) => void;
}

/** The same in every database, so that a library can be copied into a new one. */
export const LOCAL_ACCOUNT = {
  id: `usr_${'0'.repeat(32)}`,
  name: 'local',
  nameKey: 'local',
} as const;

/** What all the requests of a process share. */
export class Library {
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
    readonly options: LibraryOptions,
  ) {
    this.puzzles = new PuzzleStore(database);
    this.results = new ResultCache(database, (error) =>
      options.onBackgroundError(error, 'saving a result'),
    );
    this.pool = new WorkerPool({ timeBudgetMs: options.timeBudgetMs });
    this.rateLimit = new RateLimit(options.costPerMinute);
  }

  static async open(options: LibraryOptions): Promise<Library> {
    const database = await Database.open(options);
    const { id } = LOCAL_ACCOUNT;
    // Read first, so that an ordinary start needs no write lock.
    if (!(await database.prisma.account.findUnique({ where: { id } }))) {
      await database.write(id, (tx) =>
        tx.account.upsert({ where: { id }, create: LOCAL_ACCOUNT, update: {} }),
      );
    }
    return new Library(database, options);
  }

  async close(): Promise<void> {
    await this.results.settled();
    await this.pool.close();
    await this.database.close();
  }
}
