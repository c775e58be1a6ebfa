import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { ensureNamedAccount } from '../../src/services/accounts/accounts.js';
import { createApiToken } from '../../src/services/accounts/api-tokens.js';
import { createSignInLink } from '../../src/services/accounts/sessions.js';
import { newCaller } from '../../src/services/caller.js';
import { startServer } from '../../src/server/server.js';
import { readServerSettings } from '../../src/config/settings.js';
import { clientFor } from './client.js';
import { scratchDatabase } from './scratch.js';

/** Settings for several users, with nothing in their way. */
export const ACCOUNTS = { AUTH: 'accounts', RATE_LIMIT: '0' };

/** The real server, in this process, on a free port and a new database. It is also a client. */
async function startApi(settings) {
  const environment = { PORT: '0', ...settings };
  environment.DATABASE_URL ??= await scratchDatabase();
  const logs = [];
  const statements = [];
  const server = await startServer(readServerSettings(environment), {
    logTo: { write: (line) => logs.push(JSON.parse(line)) },
    onStatement: (sql) => statements.push(sql),
    runsBeforeCompiling: inject('runsBeforeCompiling') ?? Infinity,
  });
  const { url, backend } = server;
  let stopped;
  return {
    ...clientFor(url),
    url,
    backend,
    prisma: backend.database.prisma,
    databaseUrl: environment.DATABASE_URL,
    logs,
    statements,
    stop: () => (stopped ??= server.stop()),

    /** The URL that signs a browser in to the named account, which is made if need be. */
    async signInLink(name) {
      return createSignInLink(backend, (await ensureNamedAccount(backend, name)).id, url);
    },

    /** A client with a token for the named account, made as `ladderboard token` makes it. */
    async signIn(name) {
      const { id } = await ensureNamedAccount(backend, name);
      const { token } = await createApiToken(newCaller(backend, id, 'test'), 'Test');
      return { ...clientFor(url, token), id };
    },
  };
}

/** One server for a file or a `describe`. Its fields are there once the tests begin. */
export function useApi(settings = {}) {
  const api = {} as Awaited<ReturnType<typeof startApi>>;
  beforeAll(async () => void Object.assign(api, await startApi(settings)));
  afterAll(() => api.stop());
  return api;
}

/** A server for the current test alone. */
export async function ownApi(settings = {}) {
  const api = await startApi(settings);
  onTestFinished(api.stop);
  return api;
}
