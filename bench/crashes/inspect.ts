// Looks at a server's database file from outside.
import { strict as assert } from 'node:assert';
import type { ChildProcess } from 'node:child_process';
import { copyFileSync, existsSync } from 'node:fs';
import { SqliteConnection } from '../../dist/store/drivers/sqlite-connection.js';
import { kill } from '../harness/cleanup.js';
import { newDatabasePath } from '../harness/server.js';

/**
 * `kill -9`, telling whether it cut a write transaction short. The process is frozen first, so
 * that the lock which is tested is the lock that it dies with.
 */
export async function killAndSeeIfWriting(child: ChildProcess, database: string): Promise<boolean> {
  child.kill('SIGSTOP');
  const connection = await SqliteConnection.open(database, 0);
  const wasWriting = await connection.exec('BEGIN IMMEDIATE; ROLLBACK').then(
    () => false,
    (error: NodeJS.ErrnoException) => error.code === 'SQLITE_BUSY',
  );
  // Closed first: the last connection to close would tidy the file, and spare the next server that.
  await connection.close();
  await kill(child);
  return wasWriting;
}

export async function checkIntegrity(database: string): Promise<void> {
  const connection = await SqliteConnection.open(database, 20_000, true);
  try {
    assert.deepEqual(await connection.all('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
    assert.deepEqual(await connection.all('PRAGMA foreign_key_check'), []);
  } finally {
    await connection.close();
  }
}

/** Reads a copy, which leaves the crashed file for a server to recover. */
export async function hasTables(database: string): Promise<boolean> {
  const copy = newDatabasePath();
  for (const suffix of ['', '-wal']) {
    if (existsSync(database + suffix)) copyFileSync(database + suffix, copy + suffix);
  }
  const connection = await SqliteConnection.open(copy, 0);
  const tables = await connection.all('SELECT name FROM sqlite_schema');
  await connection.close();
  return tables.length > 0;
}
