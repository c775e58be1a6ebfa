// An account's archive, from one server to another.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ACCOUNTS, ownApi } from '../support/api.js';
import { failureOf, folderWith, jsonOf, outputOf } from './support.js';

const ABOUT = 'name description visibility';
const everything = (client) =>
  client.data(`{
    boards(orderBy: OLDEST) { nodes { ${ABOUT} tags hash difficulty } }
    collections { nodes { ${ABOUT} boards { nodes { name } } } }
  }`);

const envOf = (api) => ({ DATABASE_URL: api.databaseUrl });

/** Version 1 of the format. Every later release must read it. */
const LINES = [
  '{"format":"ladderboard-archive","version":1}',
  '{"type":"board","id":"a","name":"One","description":null,"visibility":"PUBLIC","tags":["x"],"puzzle":{"rows":2,"columns":3,"jumps":[{"from":2,"to":5}],"rules":{"faces":2}}}',
  '{"type":"collection","name":"Set","description":"Text","visibility":"PRIVATE","boardIds":["a"]}',
  '{"type":"end"}',
];

it('carries boards, visibility and collections in their order, and can be run again', async () => {
  const [from, to] = [await ownApi(), await ownApi()];
  const ids = [];
  for (const board of [
    {
      name: 'Z "quoted"',
      description: 'Two\nlines\u2028 “é” 🐍',
      tags: ['B', 'a'],
      visibility: 'PUBLIC',
    },
    {
      name: 'Off the board',
      puzzle: { rows: 3, columns: 7, jumps: [], rules: { dice: 2, start: 'OFF_BOARD' } },
    },
    { name: 'Loose' },
  ])
    ids.push((await from.createBoard(board)).id);
  await from.createCollection({
    name: 'Backwards',
    description: 'Why',
    visibility: 'PUBLIC',
    boardIds: [ids[1], ids[0]],
  });
  await from.createCollection({ name: 'Shares one', boardIds: [ids[0]] });
  await from.createCollection({ name: 'Empty' });

  const cwd = folderWith({});
  await outputOf('export --archive --output all.jsonl', { cwd, env: envOf(from) });
  const there = { cwd, env: envOf(to) };
  expect(await outputOf('import all.jsonl', there)).toBe(
    'Imported 3 boards and 3 collections from all.jsonl.\n',
  );
  expect(await jsonOf('import all.jsonl --json', there)).toEqual({
    source: 'all.jsonl',
    boards: 0,
    collections: 0,
    skipped: 6,
  });
  expect(await everything(to)).toEqual(await everything(from));

  const download = await fetch(`${from.url}/archive.jsonl`);
  expect(download.headers.get('content-disposition')).toContain('attachment');
  expect(await download.text()).toBe(readFileSync(join(cwd, 'all.jsonl'), 'utf8'));
});

it("downloads only the viewer's own, with a private copy of what a collection borrows", async () => {
  const api = await ownApi(ACCOUNTS);
  const [ann, bob] = [await api.signIn('ann'), await api.signIn('bob')];
  const lent = await bob.createBoard({ name: 'Lent', visibility: 'PUBLIC' });
  const hidden = await bob.createBoard({ name: 'Hidden', visibility: 'PUBLIC' });
  await bob.createCollection({ name: 'Not hers', visibility: 'PUBLIC' });
  await ann.createCollection({ name: 'Hers', boardIds: [hidden.id, lent.id] });
  await bob.mutate('updateBoard', { id: hidden.id, visibility: 'PRIVATE' });

  const download = (headers) => fetch(`${api.url}/archive.jsonl`, { headers });
  expect((await download({})).status).toBe(401);
  const text = await (await download({ authorization: `Bearer ${ann.token}` })).text();
  expect(
    text
      .trim()
      .split('\n')
      .slice(1, -1)
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { name: 'Lent', visibility: 'PRIVATE' },
    { name: 'Hers', boardIds: [lent.id] },
  ]);
});

it('writes back version 1 as it was read, over many batches and from a Windows editor', async () => {
  const api = await ownApi();
  const more = Array.from({ length: 450 }, (_, at) =>
    LINES[1].replace('"a"', `"b${at}"`).replace('One', `No. ${at}`),
  );
  const lines = [LINES[0], ...more, ...LINES.slice(1)];
  const options = {
    cwd: folderWith({ 'a.jsonl': `\uFEFF${lines.join('\r\n')}\r\n\r\n` }),
    env: envOf(api),
  };
  await outputOf('import a.jsonl', options);
  const withoutIds = (text) => text.replaceAll(/"(brd_\w+|a|b\d+)"/g, 'ID');
  expect(withoutIds(await outputOf('export --archive', options))).toBe(
    withoutIds(`${lines.join('\n')}\n`),
  );
});

it('refuses a damaged archive by its line, and stores none of it', async () => {
  const api = await ownApi();
  const whole = LINES.join('\n');
  const refusal = (text, flags = '') =>
    failureOf(`import a.jsonl${flags}`, { cwd: folderWith({ 'a.jsonl': text }), env: envOf(api) });
  expect(await refusal(LINES.slice(0, 3).join('\n'))).toBe(
    '1 a.jsonl: The archive breaks off at line 3; export it again.',
  );
  expect(await refusal(whole.slice(0, -30))).toMatch(
    /^1 a.jsonl: Line 3: The line is not whole JSON/,
  );
  expect(await refusal(whole.replace('["a"]', '["b"]'))).toMatch(
    /Line 3: The collection holds "b"/,
  );
  expect(await refusal(whole.replace('"to":5', '"to":50'))).toMatch(/^1 a.jsonl: Line 2: .*50/);
  expect(await refusal(whole.replace('"version":1', '"version":2'))).toMatch(
    /Line 1: .* version 2/,
  );
  expect(await refusal(whole, ' --public')).toMatch(/^1 a.jsonl is an archive/);
  expect(await api.prisma.board.count()).toBe(0);
});
