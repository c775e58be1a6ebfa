// The commands that work on the database, beside a running server.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SqliteConnection } from '../../src/store/drivers/sqlite-connection.js';
import { ACCOUNTS, ownApi } from '../support/api.js';
import { clientFor, namesOf } from '../support/client.js';
import { EXAMPLE, failureOf, folderWith, jsonOf, outputOf, run } from './support.js';

async function beside(settings = {}, files = {}) {
  const api = await ownApi(settings);
  return { api, env: { ...settings, DATABASE_URL: api.databaseUrl }, cwd: folderWith(files) };
}

const COLLECTION = {
  format: 'ladderboard',
  version: 1,
  name: 'Classics',
  description: 'Old ones',
  boards: [
    {
      name: 'Z',
      description: 'Last',
      tags: ['a'],
      rows: 3,
      columns: 3,
      jumps: [],
      rules: { dice: 2 },
    },
    { name: 'A', rows: 2, columns: 4, jumps: [{ from: 2, to: 7 }], rules: {} },
  ],
};

describe('import and export', () => {
  it('give back what went in, which the server sees at once', async () => {
    const here = await beside({}, { 'c.json': COLLECTION, 'small.txt': EXAMPLE });
    const printed = await outputOf('import c.json small.txt', here);
    const [id] = /col_\w+/.exec(printed);
    expect(printed).toBe(
      `Imported 2 boards from c.json into "Classics" (${id}).\nImported 1 board from small.txt.\n`,
    );
    const { boards } = await here.api.collection(id, 'boards { nodes { name } }');
    expect(namesOf(boards)).toEqual(['Z', 'A']);

    expect(await jsonOf(`export --collection ${id}`, here)).toEqual(COLLECTION);
    expect(await outputOf('export --board SMALL --to jump-list', here)).toBe(EXAMPLE);
    expect(await failureOf('export --collection Other', here)).toBe(
      '3 The account "local" has no collection with the name or id "Other".',
    );
  });

  it('put several files in one collection of an account, past its quota and rate limit', async () => {
    const long = Array(150).fill({ description: 'x'.repeat(9_000), jumps: [] });
    const files = { 'a.txt': EXAMPLE, 'b.json': { boards: long } };
    const here = await beside({ ...ACCOUNTS, STORAGE_QUOTA_MB: '1' }, files);
    await here.api.signIn('ada');
    here.env.RATE_LIMIT = '1';
    const line = 'import a.txt b.json --collection Week --account Ada --public --json';
    const { collection, count } = await jsonOf(line, here);
    const seen = await here.api.collection(
      collection.id,
      'owner { name } boards(first: 2) { nodes { name } }',
    );
    expect([count, seen.owner.name, namesOf(seen.boards)]).toEqual([151, 'ada', ['a', 'b 1']]);

    expect(await failureOf(line, here)).toMatch(/^5 There is already a collection named "Week"/);
    expect(await here.api.prisma.board.count()).toBe(151);
  });

  it('store nothing, and make no database, when a later file is refused', async () => {
    const bad = '{"boards": [\n{"jumps": []},\n{"name": " ", "jumps": []}]}';
    const cwd = folderWith({ 'a.txt': EXAMPLE, 'b.json': bad });
    expect(await failureOf('import a.txt b.json', { cwd })).toMatch(
      /^1 b.json: Board 2, line 3: The name is blank/,
    );
    expect(readdirSync(cwd)).toEqual(['a.txt', 'b.json']);
  });

  it("export all of an account's boards, past the API's limit on squares", async () => {
    const here = await beside();
    const side = (index) => (index < 11 ? 1_000 : 2);
    const boards = Array.from({ length: 211 }, (_, i) => ({
      name: `B${i}`,
      rows: side(i),
      columns: side(i),
      jumps: [],
    }));
    for (const part of [boards.slice(0, 6), boards.slice(6)]) {
      await here.api.mutate('importBoards', { text: JSON.stringify({ boards: part }) });
    }
    expect((await jsonOf('export', here)).boards).toMatchObject(boards);
  });
});

it('seeds once, however many run at once on a new database', async () => {
  const cwd = folderWith({});
  const runs = await Promise.all([1, 2, 3].map(() => jsonOf('seed --json', { cwd })));
  expect(runs.map((run) => run.count).sort()).toEqual([0, 0, 7]);
  expect(new Set(runs.map((run) => run.collection.id)).size).toBe(1);
});

it('prints a token that the running server accepts', async () => {
  const here = await beside(ACCOUNTS);
  const { stdout: token } = await run('token Ada --label Laptop', here);
  expect(token).toMatch(/^\S+\n$/);
  const { viewer } = await clientFor(here.api.url, token.trim()).data(
    '{ viewer { name apiTokens { label } } }',
  );
  expect(viewer).toEqual({ name: 'Ada', apiTokens: [{ label: 'Laptop' }] });
});

it.each(['export', 'backup b.db', 'copy --to postgresql://127.0.0.1/none'])(
  '%s makes no database',
  async (line) => {
    const cwd = folderWith({});
    expect(await failureOf(line, { cwd })).toMatch(
      /^3 There is no database at .*ladderboard\.db; set/,
    );
    expect(readdirSync(cwd)).toEqual([]);
  },
);

it('says in one line that a setting is bad, an account unknown, or the database locked', async () => {
  const here = await beside({ LOCK_TIMEOUT_MS: '50' });
  expect(await failureOf('seed', { env: { DATABASE_URL: 'mysql://x' } })).toMatch(
    /^1 DATABASE_URL is not understood/,
  );
  // Python users often have a folder of this name.
  mkdirSync(join(here.cwd, '.env'));
  expect(await failureOf('seed --account bob', here)).toMatch(/^3 There is no account named "bob"/);

  const other = await SqliteConnection.open(here.api.databaseUrl.slice('file:'.length), 5_000);
  onTestFinished(() => other.close());
  await other.exec('BEGIN IMMEDIATE');
  expect(await failureOf('seed', here)).toMatch(/^6 The database is locked/);
});
