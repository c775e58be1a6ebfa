import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapterFactory } from '@prisma/driver-adapter-utils';
import pg from 'pg';
import { applyMigrations, type Migration } from './migrations.js';

const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 90_000;
/** Any number that no other user of the database locks. */
const MIGRATION_LOCK = 909_909_909;

export function postgresAdapter(url: string, lockTimeoutMs: number): SqlDriverAdapterFactory {
  return new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    lock_timeout: lockTimeoutMs,
    // A server that vanishes without closing its connections would otherwise never answer.
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
  });
}

/** Brings the database up to date in one transaction. */
export async function migratePostgres(
  url: string,
  migrations: readonly Migration[],
): Promise<void> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // A lost connection also rejects the query in flight; unheard, it would end the process.
  client.on('error', () => undefined);
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await applyMigrations(
      {
        provider: 'postgres',
        all: async (sql, args) => (await client.query<Record<string, unknown>>(sql, args)).rows,
        exec: (script) => client.query(script),
      },
      migrations,
    );
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
