import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { ACCOUNTS, ownApi } from '../../support/api.js';
import { scratchDatabase } from '../../support/scratch.js';
import { startRelay } from './relay.js';

async function directClient(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

it.each(['INSERT INTO "Board"', 'pg_advisory_xact_lock'])(
  'never reuses a connection that stalled at %s',
  async (statement) => {
    const url = await scratchDatabase();
    const relay = await startRelay(url);
    const api = await ownApi({
      DATABASE_URL: `${relay.url}?query_timeout=3000&connection_limit=1`,
    });
    const link = await api.createLink((await api.createBoard({ name: 'Before' })).id);

    relay.stallAt(statement);
    const text = JSON.stringify({ boards: Array(300).fill({ jumps: [] }) });
    expect((await api.refusal('importBoards', { text })).code).toBe('UNAVAILABLE');
    relay.resume();

    const direct = await directClient(url);
    await api.mutate('revokeShareLink', link.shareLink);
    expect((await direct.query('SELECT 1 FROM "ShareLink"')).rows).toEqual([]);
    await api.createBoard({ name: 'Later' });
    const { rows } = await direct.query('SELECT name FROM "Board" ORDER BY name');
    expect(rows).toEqual([{ name: 'Before' }, { name: 'Later' }]);
  },
);

it("keeps connections for others while an account's writes wait", async () => {
  const url = await scratchDatabase();
  const api = await ownApi({ ...ACCOUNTS, DATABASE_URL: `${url}?connection_limit=4` });
  const [ada, bob] = [await api.signIn('Ada'), await api.signIn('Bob')];
  const direct = await directClient(url);
  const waitingForLocks = async () =>
    (
      await direct.query(
        'SELECT 1 FROM pg_locks JOIN pg_database ON oid = database WHERE NOT granted AND datname = current_database()',
      )
    ).rowCount;

  // As a long import of hers on another server would.
  await direct.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [ada.id]);
  const writes = Array.from({ length: 12 }, () => ada.createCollection());
  await expect.poll(waitingForLocks, { timeout: 30_000 }).toBe(1);
  expect((await fetch(`${api.url}/readyz`)).status).toBe(200);
  await bob.createBoard();
  expect(await waitingForLocks()).toBe(1);

  await direct.query('SELECT pg_advisory_unlock_all()');
  expect(await Promise.all(writes)).toHaveLength(12);
});

it('opens no more connections than connection_limit', async () => {
  const url = await scratchDatabase();
  const api = await ownApi({ DATABASE_URL: `${url}?connection_limit=2&application_name=counted` });
  await Promise.all(Array.from({ length: 8 }, () => api.prisma.$executeRaw`SELECT pg_sleep(0.05)`));
  const { rowCount } = await (
    await directClient(url)
  ).query(`SELECT 1 FROM pg_stat_activity WHERE application_name = 'counted'`);
  expect(rowCount).toBe(2);
});
