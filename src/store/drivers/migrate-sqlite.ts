import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { applyMigrations, NOT_OURS, pendingMigrations } from './migrations.js';
import type { Migration, MigrationTarget } from './migrations.js';
import { SqliteConnection } from './sqlite-connection.js';

/** Makes the file if need be, and brings it up to date in one transaction. */
export async function migrateSqlite(
  path: string,
  migrations: readonly Migration[],
  lockTimeoutMs: number,
): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const connection = await SqliteConnection.open(path, lockTimeoutMs);
  const target: MigrationTarget = {
    provider: 'sqlite',
    all: (sql, args) => connection.all(sql, args),
    exec: (script) => connection.exec(script),
  };
  try {
    // Before anything writes, because switching to WAL would alter a file that is not ours.
    const pending = await pendingMigrations(target, migrations);
    await switchToWal(connection, Date.now() + lockTimeoutMs);
    if (pending.length === 0) return;

    // With foreign keys on, rebuilding a table would cascade-delete its children.
    await connection.exec('PRAGMA synchronous=FULL; PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE');
    await applyMigrations(target, migrations);
    if ((await connection.all('PRAGMA foreign_key_check')).length > 0) {
      throw new Error('migrating would break a foreign key, so it was left as it is');
    }
    await connection.exec('COMMIT');
  } catch (error) {
    throw codeOf(error) === 'SQLITE_NOTADB' ? new Error(NOT_OURS) : error;
  } finally {
    await connection.close();
  }
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** SQLite skips its busy timeout when two processes make this switch at once. */
async function switchToWal(connection: SqliteConnection, deadline: number): Promise<void> {
  for (;;) {
    try {
      return await connection.exec('PRAGMA journal_mode=WAL');
    } catch (error) {
      if (codeOf(error) !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
