import type {
  ConnectionInfo,
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  SqlResultSet,
  Transaction,
} from '@prisma/driver-adapter-utils';
import { Mutex, Semaphore } from 'async-mutex';
import { SqliteConnection, SYNC_FULLY, type Row } from './sqlite-connection.js';
import { DiskRoom } from './sqlite-disk.js';
import { throwForPrisma, toResultSet, toSqliteArgs } from './sqlite-values.js';

const ADAPTER = { provider: 'sqlite', adapterName: 'ladderboard-sqlite3' } as const;

/** With the writer, as many as Node's thread pool has threads. */
const READERS = 3;

export type ReadSqlite = (sql: string, args: readonly unknown[]) => Promise<Row[]>;

interface SqliteAdapterFactory extends SqlDriverAdapterFactory {
  /** A SELECT on one of Prisma's readers, once Prisma has connected. */
  readonly read: ReadSqlite;
}

/** Prisma's way to a WAL database through `sqlite3`. docs/architecture.md says why it exists. */
export function sqliteAdapter(path: string, lockTimeoutMs: number): SqliteAdapterFactory {
  let adapter: SqliteAdapter;
  return {
    ...ADAPTER,
    read: (sql, args) => adapter.withReader((reader) => reader.all(sql, args)),
    async connect() {
      const writer = await SqliteConnection.open(path, lockTimeoutMs);
      // The cache is in KiB. A bulk import dirties pages all over a dozen indexes.
      await writer.exec(`${SYNC_FULLY}; PRAGMA foreign_keys=ON; PRAGMA cache_size=-16384`);
      const readers = Array.from({ length: READERS }, () =>
        SqliteConnection.open(path, lockTimeoutMs, true),
      );
      adapter = new SqliteAdapter(
        writer,
        await Promise.all(readers),
        new DiskRoom(writer, path),
        lockTimeoutMs,
      );
      return adapter;
    },
  };
}

const query = (connection: SqliteConnection, statement: SqlQuery): Promise<SqlResultSet> =>
  connection.all(statement.sql, toSqliteArgs(statement)).then(toResultSet, throwForPrisma);

const execute = (connection: SqliteConnection, statement: SqlQuery): Promise<number> =>
  connection.run(statement.sql, toSqliteArgs(statement)).catch(throwForPrisma);

/**
 * Writes take the writer one at a time, so none can land inside another request's transaction
 * and be rolled back with it. Reads go to other connections, and see only what is committed.
 */
class SqliteAdapter implements SqlDriverAdapter {
  readonly provider = ADAPTER.provider;
  readonly adapterName = ADAPTER.adapterName;
  private readonly writeLock = new Mutex();
  private readonly readSlots = new Semaphore(READERS);

  constructor(
    private readonly writer: SqliteConnection,
    private readonly idleReaders: SqliteConnection[],
    private readonly room: DiskRoom,
    private readonly lockTimeoutMs: number,
  ) {}

  queryRaw(statement: SqlQuery): Promise<SqlResultSet> {
    if (!/^\s*SELECT\b/i.test(statement.sql)) {
      return this.withWriter(() => query(this.writer, statement));
    }
    return this.withReader((reader) => query(reader, statement));
  }

  withReader<T>(statement: (reader: SqliteConnection) => Promise<T>): Promise<T> {
    return this.readSlots.runExclusive(() => {
      const reader = this.idleReaders.pop()!;
      return statement(reader).finally(() => this.idleReaders.push(reader));
    });
  }

  executeRaw(statement: SqlQuery): Promise<number> {
    return this.withWriter(() => execute(this.writer, statement));
  }

  executeScript(script: string): Promise<void> {
    return this.withWriter(() => this.writer.exec(script).catch(throwForPrisma));
  }

  async startTransaction(): Promise<Transaction> {
    const release = await this.takeWriter();
    try {
      // IMMEDIATE waits for another process's lock here; a later upgrade to it would fail at once.
      await this.writer.exec('BEGIN IMMEDIATE');
    } catch (error) {
      release();
      throwForPrisma(error);
    }
    return new SqliteTransaction(this.writer, this.room, release);
  }

  getConnectionInfo(): ConnectionInfo {
    return { maxBindValues: 32_766, supportsRelationJoins: false };
  }

  async dispose(): Promise<void> {
    await this.readSlots.runExclusive(
      () => Promise.all(this.idleReaders.map((reader) => reader.close())),
      READERS,
    );
    // Last, because only a writer can fold the WAL back into the file.
    await this.writeLock.runExclusive(() => this.writer.close());
  }

  /** Resolves to the function that gives the writer back. */
  private async takeWriter(): Promise<() => void> {
    // Counted from here, or the waits of all the writes ahead would add up.
    const deadline = Date.now() + this.lockTimeoutMs;
    const release = await this.writeLock.acquire();
    await this.room.beforeWrite().catch((error: unknown) => {
      release();
      throwForPrisma(error);
    });
    this.writer.waitForLocks(deadline - Date.now());
    return release;
  }

  private async withWriter<T>(statement: () => Promise<T>): Promise<T> {
    const release = await this.takeWriter();
    return statement().finally(release);
  }
}

class SqliteTransaction implements Transaction {
  readonly provider = ADAPTER.provider;
  readonly adapterName = ADAPTER.adapterName;
  readonly options = { usePhantomQuery: true };
  private readonly statementLock = new Mutex();
  /**
   * Why no more may run. After an error such as a full disk SQLite may have rolled back by itself,
   * and a further statement would then commit alone.
   */
  private ended?: Error;

  constructor(
    private readonly writer: SqliteConnection,
    private readonly room: DiskRoom,
    private readonly release: () => void,
  ) {}

  queryRaw(statement: SqlQuery): Promise<SqlResultSet> {
    return this.step(() => query(this.writer, statement));
  }

  executeRaw(statement: SqlQuery): Promise<number> {
    return this.step(() => execute(this.writer, statement));
  }

  async commit(): Promise<void> {
    try {
      await this.step(() => this.writer.exec('COMMIT').catch(throwForPrisma));
    } catch (error) {
      await this.rollback();
      throw error;
    }
    this.end();
  }

  rollback(): Promise<void> {
    return this.statementLock.runExclusive(async () => {
      if (this.ended === ALREADY_ENDED) return;
      // Fails only when SQLite has rolled back already.
      await this.writer.exec('ROLLBACK').catch(() => undefined);
      await this.room.afterRollback();
      this.end();
    });
  }

  private step<T>(statement: () => Promise<T>): Promise<T> {
    return this.statementLock.runExclusive(async () => {
      if (this.ended) throw this.ended;
      try {
        return await statement();
      } catch (error) {
        this.ended = error as Error;
        throw error;
      }
    });
  }

  private end(): void {
    this.ended = ALREADY_ENDED;
    this.release();
  }
}

const ALREADY_ENDED = new Error('The transaction has ended.');
