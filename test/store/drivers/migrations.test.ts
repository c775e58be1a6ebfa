import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { derivePostgresSchema, missingSql, SCHEMA_FILES } from '../../../scripts/schema-diff.js';
import { Database } from '../../../src/store/database.js';
import { parseDatabaseUrl } from '../../../src/config/database-location.js';
import { scratchDatabase } from '../../support/scratch.js';

const schemaFor = (provider) => readFileSync(SCHEMA_FILES[provider], 'utf8');

it('has the PostgreSQL schema derived from the SQLite one', () => {
  expect(schemaFor('postgres')).toBe(derivePostgresSchema(schemaFor('sqlite')));
});

it('has migrations that give exactly schema.prisma (npm run migration NAME)', async () => {
  const location = parseDatabaseUrl(await scratchDatabase());
  const schema = schemaFor(location.provider);
  expect(await missingSql(location, schema)).toBeNull();
  expect(
    await missingSql(
      location,
      schema.replace('model Account {', 'model Account {\n  motto String?'),
    ),
  ).toContain('"motto"');
});

it.each([
  [
    'from a newer release',
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '9999_later', CURRENT_TIMESTAMP)`,
    /a newer release of Ladderboard migrated it \(9999_later\)/,
  ],
  [
    'whose migration was edited',
    `UPDATE _prisma_migrations SET checksum = 'x'`,
    /has changed since it was applied/,
  ],
  [
    'of another Prisma project',
    `UPDATE _prisma_migrations SET migration_name = '0_init'`,
    /not a Ladderboard database/,
  ],
  ['with tables but no history', 'DROP TABLE _prisma_migrations', /not a Ladderboard database/],
])('refuses a database %s', async (_what, change, message) => {
  const options = { location: parseDatabaseUrl(await scratchDatabase()), lockTimeoutMs: 5_000 };
  const database = await Database.open(options);
  await database.prisma.$executeRawUnsafe(change);
  await database.close();
  const bytes = () => options.location.path && readFileSync(options.location.path);
  const before = bytes();
  await expect(Database.open(options)).rejects.toThrow(message);
  expect(bytes()).toEqual(before);
});
