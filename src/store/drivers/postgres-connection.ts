// Reads a PostgreSQL URL as libpq does, and opens the first connection.
import pg from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';
import { splitPostgresUrl } from '../../config/database-location.js';

const CONNECT_TIMEOUT_MS = 10_000;

/** What `pg` tries for each `sslmode`, in order. It cannot go on from one to the next by itself. */
const ATTEMPTS: Record<string, string[]> = {
  allow: ['disable', 'require'],
  prefer: ['require', 'disable'],
  'no-verify': ['require'],
};

export interface PostgresConnection {
  readonly client: pg.Client;
  /** The settings that worked, for further connections. */
  readonly config: pg.ClientConfig;
}

export async function connectPostgres(url: string): Promise<PostgresConnection> {
  const failures: Error[] = [];
  for (const config of configsToTry(url)) {
    // Migrating or copying may take longer than the URL allows a request's query.
    const client = new pg.Client({ ...config, query_timeout: undefined });
    // A lost connection also rejects the query in flight; unheard, it would end the process.
    client.on('error', () => undefined);
    try {
      await client.connect();
      await requireUtf8(client);
      return { client, config };
    } catch (error) {
      await client.end();
      failures.push(error as Error);
    }
  }
  // What the server said tells more than a failed offer of TLS.
  throw failures.find((error) => error instanceof pg.DatabaseError) ?? failures.at(-1)!;
}

function configsToTry(url: string): pg.ClientConfig[] {
  const { address, parameters } = splitPostgresUrl(url);
  const asksForTls = /^(true|1)$/.test(parameters.get('ssl') ?? '');
  let mode =
    parameters.get('sslmode') ?? (asksForTls ? 'verify-full' : (process.env.PGSSLMODE ?? 'prefer'));
  // libpq would look for a root certificate in the home folder; Node has its own list of them.
  if (mode === 'verify-ca' && !parameters.has('sslrootcert')) mode = 'verify-full';
  parameters.set('uselibpqcompat', 'true');
  return (ATTEMPTS[mode] ?? [mode]).map((attempt) => {
    parameters.set('sslmode', attempt);
    const config = parseIntoClientConfig(`${address}?${parameters.toString()}`);
    const isSocket = config.host?.startsWith('/');
    return {
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      ...config,
      ssl: !isSocket && config.ssl,
    };
  });
}

async function requireUtf8(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]!.server_encoding;
  if (encoding === 'UTF8') return;
  throw new Error(
    `its encoding is ${encoding}, which cannot hold every name; use one made with ENCODING 'UTF8'`,
  );
}
