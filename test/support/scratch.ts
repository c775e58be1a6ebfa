import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabase } from '../../scripts/scratch-postgres.js';

const folders = [];

/** An empty folder that goes when the test file is done. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'ladderboard-test-')));
  return folders.at(-1);
}

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An empty database: PostgreSQL in the `postgres` project, and SQLite elsewhere. */
export async function scratchDatabase() {
  const postgresUrl = inject('postgresUrl');
  return postgresUrl ? createDatabase(postgresUrl) : `file:${join(scratchFolder(), 'test.db')}`;
}
