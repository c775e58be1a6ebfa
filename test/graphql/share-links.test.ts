import { createHash } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import { ACCOUNTS, useApi } from '../support/api.js';

const api = useApi({ ...ACCOUNTS, PUBLIC_URL: 'https://boards.example.org/' });
let ann;
beforeAll(async () => void (ann = await api.signIn('ann')));

const open = async (token, selection = '... on Node { id }') =>
  (await api.data(`query ($token: String!) { shared(token: $token) { ${selection} } }`, { token }))
    .shared;

it('has several links to a thing, each revoked by itself', async () => {
  const { id } = await ann.createBoard();
  const [first, second] = [await ann.createLink(id, { label: 'First' }), await ann.createLink(id)];
  expect(first.url).toBe(`https://boards.example.org/s/${first.token}`);
  expect((await ann.board(id, 'shareLinks { label expiresAt }')).shareLinks).toEqual([
    { label: 'First', expiresAt: null },
    { label: null, expiresAt: null },
  ]);
  expect(await open(first.token)).toEqual({ id });
  await ann.mutate('revokeShareLink', { id: first.shareLink.id });
  expect([await open(first.token), await open(second.token)]).toEqual([null, { id }]);
  await ann.mutate('deleteBoard', { id });
  expect(await open(second.token)).toBeNull();
});

it('ends a link at its expiry, which must lie ahead', async () => {
  const { id } = await ann.createBoard();
  const expiresAt = '2999-01-31T09:00:00.000Z';
  const { token, shareLink } = await ann.createLink(id, { expiresAt: '2999-01-31T10:00:00+01:00' });
  expect((await ann.board(id, 'shareLinks { expiresAt }')).shareLinks).toEqual([{ expiresAt }]);
  expect(await open(token)).toEqual({ id });
  await api.prisma.shareLink.update({
    where: shareLink,
    data: { expiresAt: new Date(Date.now() - 1) },
  });
  expect(await open(token)).toBeNull();

  for (const bad of ['2001-01-01T00:00:00Z', 'tomorrow']) {
    expect((await ann.refusal('createShareLink', { id, expiresAt: bad })).problems[0].path).toEqual(
      ['input', 'expiresAt'],
    );
  }
});

it('gives the address under which a browser can open each thing', async () => {
  const board = await ann.createBoard();
  const published = await ann.createBoard({ visibility: 'PUBLIC' }, 'id url');
  const { id } = await ann.createCollection({ boardIds: [board.id] });
  const { token, url } = await ann.createLink(id);
  expect(published.url).toBe(`https://boards.example.org/b/${published.id}`);
  expect(await ann.board(board.id, 'url')).toEqual({ url: null });
  expect(await open(token, '... on Collection { url boards { nodes { url } } }')).toEqual({
    url,
    boards: { nodes: [{ url: `${url}/b/${board.id}` }] },
  });
});

it('keeps only the SHA-256 of a token, and logs none', async () => {
  const { token, shareLink } = await ann.createLink((await ann.createBoard()).id);
  expect(token).toMatch(/^lbs_[\w-]{32}$/);
  const row = await api.prisma.shareLink.findUnique({ where: shareLink });
  expect(row.secretHash).toBe(createHash('sha256').update(token).digest('hex'));

  const query = encodeURIComponent(`{ shared(token: "${token}") { __typename } }`);
  for (const path of [`/s/${token}`, `/s/${token}/nowhere`, `/graphql?query=${query}`]) {
    await (await fetch(api.url + path, { headers: { 'apollo-require-preflight': '1' } })).text();
  }
  expect(api.logs.length).toBeGreaterThan(3);
  expect(JSON.stringify([row, api.logs])).not.toMatch(/lb[st]_/);
});
