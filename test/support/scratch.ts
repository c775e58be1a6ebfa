import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';
import { createDatabase } from '../../scripts/scratch-postgres.js';

const root = mkdtempSync(join(tmpdir(), 'ladderboard-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** An empty folder that goes when the test file is done. */
export const scratchFolder = () => mkdtempSync(join(root, 'case-'));

/** An empty database: PostgreSQL in the `postgres` project, and SQLite elsewhere. */
export async function scratchDatabase() {
  const postgresUrl = inject('postgresUrl');
  return postgresUrl ? createDatabase(postgresUrl) : `file:${join(scratchFolder(), 'test.db')}`;
}
