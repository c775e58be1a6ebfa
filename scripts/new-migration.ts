// `npm run migration NAME`: writes the migration, for both databases, that schema.prisma calls for.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseLocation } from '../src/config/database-location.js';
import { migrationsFolder } from '../src/store/drivers/migrations.js';
import { derivePostgresSchema, missingSql, SCHEMA_FILES } from './schema-diff.js';
import { createDatabase, startPostgres } from './scratch-postgres.js';

const name = process.argv[2] ?? '';
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error('Usage: npm run migration NAME, with a name such as add_board_notes');
  process.exit(2);
}
const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);

/** Byte order, as in SQLite, so that names, ids and positions sort alike on both databases. */
const withByteOrder = (sql: string): string =>
  sql.replace(/(?<=" |TYPE )TEXT\b/g, 'TEXT COLLATE "C"');

async function writeMigration(scratch: DatabaseLocation): Promise<void> {
  const sql = await missingSql(scratch, readFileSync(SCHEMA_FILES[scratch.provider], 'utf8'));
  if (sql === null) return console.log(`${scratch.provider}: the migrations match the schema.`);
  const folder = join(migrationsFolder(scratch.provider), `${stamp}_${name}`);
  mkdirSync(folder);
  const portable = scratch.provider === 'postgres' ? withByteOrder(sql) : sql;
  writeFileSync(join(folder, 'migration.sql'), `${portable.trimEnd()}\n`);
  console.log(`Wrote ${join(folder, 'migration.sql')}`);
}

const postgres = await startPostgres();
const folder = mkdtempSync(join(tmpdir(), 'ladderboard-'));
try {
  writeFileSync(
    SCHEMA_FILES.postgres,
    derivePostgresSchema(readFileSync(SCHEMA_FILES.sqlite, 'utf8')),
  );
  await writeMigration({ provider: 'sqlite', path: join(folder, 'scratch.db') });
  await writeMigration({ provider: 'postgres', url: await createDatabase(postgres.url) });
} finally {
  postgres.stop();
  rmSync(folder, { recursive: true });
}
