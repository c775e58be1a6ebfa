import { cannotOpen } from '../../config/database-location.js';
import { migrationsFolder, NOT_OURS, pendingMigrations, readMigrations } from './migrations.js';
import { SqliteConnection } from './sqlite-connection.js';

export interface Source {
  readonly connection: SqliteConnection;
  /** False when an older release wrote it. */
  readonly isUpToDate: boolean;
}

/** Opens one of our SQLite databases in a way that cannot create, migrate or change it. */
export async function openReadOnly(path: string, lockTimeoutMs: number): Promise<Source> {
  const migrations = readMigrations(migrationsFolder('sqlite'));
  let connection: SqliteConnection | undefined;
  try {
    const opened = (connection = await SqliteConnection.open(path, lockTimeoutMs, true));
    const pending = await pendingMigrations(
      { provider: 'sqlite', all: (sql) => opened.all(sql), exec: (script) => opened.exec(script) },
      migrations,
    );
    if (pending.length === migrations.length) throw new Error(NOT_OURS);
    return { connection, isUpToDate: pending.length === 0 };
  } catch (error) {
    await connection?.close();
    const isForeign = (error as NodeJS.ErrnoException).code === 'SQLITE_NOTADB';
    throw cannotOpen({ provider: 'sqlite', path }, isForeign ? new Error(NOT_OURS) : error);
  }
}
