import type { Sql } from '@prisma/client/runtime/client';
import { Semaphore } from 'async-mutex';
import { isWriteConflict } from './drivers/faults.js';
import type { Prisma, PrismaClient } from './generated/sqlite/client.js';
import { cannotOpen, type DatabaseLocation, type Provider } from '../config/database-location.js';
import { migrationsFolder, readMigrations } from './drivers/migrations.js';

export type {
  Account as AccountRow,
  ApiToken as ApiTokenRow,
  Board as BoardRow,
  Collection as CollectionRow,
  ShareLink as ShareLinkRow,
  Visibility,
} from './generated/sqlite/client.js';

export type Transaction = Prisma.TransactionClient;

export interface DatabaseOptions {
  readonly location: DatabaseLocation;
  /** How long a write waits for another process's lock. */
  readonly lockTimeoutMs: number;
  /** Hears every statement that Prisma sends. */
  readonly onStatement?: (sql: string) => void;
}

/** Prisma's defaults of 2 s and 5 s would fail the writers beside a large import. */
const TRANSACTION_OPTIONS = { maxWait: 60_000, timeout: 60_000 };
const WRITE_ATTEMPTS = 3;

export class Database {
  /** Fewer than there are connections, so that a look-up never waits behind searches. */
  private readonly scanSlots = new Semaphore(2);

  private constructor(
    readonly provider: Provider,
    readonly prisma: PrismaClient,
  ) {}

  /** Connects and migrates. Refuses, untouched, a database that is not ours or is too new. */
  static async open(options: DatabaseOptions): Promise<Database> {
    const { location, onStatement } = options;
    try {
      const prisma = await connect(options);
      if (onStatement) (prisma as PrismaClient<'query'>).$on('query', (e) => onStatement(e.query));
      await prisma.$connect();
      return new Database(location.provider, prisma);
    } catch (error) {
      throw cannotOpen(location, error);
    }
  }

  /** Runs a query that may read many rows to find a few. */
  scan<Row>(query: Sql): Promise<Row[]> {
    return this.scanSlots.runExclusive(() => this.prisma.$queryRaw<Row[]>(query));
  }

  /**
   * All of `work` or none. Writes for one account run one at a time on either database, so a check
   * inside `work` of what the account owns still holds at the commit.
   */
  async write<T>(accountId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.prisma.$transaction(async (tx) => {
          if (this.provider === 'postgres') {
            await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${accountId}, 0))`;
          }
          return work(tx);
        });
      } catch (error) {
        if (attempt === WRITE_ATTEMPTS || !isWriteConflict(error)) throw error;
      }
    }
  }

  close(): Promise<void> {
    return this.prisma.$disconnect();
  }
}

/** Loads only the driver and the generated client that the location needs. */
async function connect(options: DatabaseOptions): Promise<PrismaClient> {
  const { location, lockTimeoutMs, onStatement } = options;
  const migrations = readMigrations(migrationsFolder(location.provider));
  const log: Prisma.LogDefinition[] = onStatement ? [{ emit: 'event', level: 'query' }] : [];
  const shared = { log, transactionOptions: TRANSACTION_OPTIONS, errorFormat: 'minimal' as const };

  if (location.provider === 'sqlite') {
    const { migrateSqlite } = await import('./drivers/migrate-sqlite.js');
    const { sqliteAdapter } = await import('./drivers/sqlite-adapter.js');
    const { PrismaClient } = await import('./generated/sqlite/client.js');
    await migrateSqlite(location.path, migrations, lockTimeoutMs);
    return new PrismaClient({ ...shared, adapter: sqliteAdapter(location.path, lockTimeoutMs) });
  }
  const { migratePostgres, postgresAdapter } = await import('./drivers/postgres.js');
  const { PrismaClient: PostgresClient } = await import('./generated/postgres/client.js');
  await migratePostgres(location.url, migrations);
  const adapter = postgresAdapter(location.url, lockTimeoutMs);
  // Both clients are generated from the same models.
  return new PostgresClient({ ...shared, adapter }) as unknown as PrismaClient;
}
