import { expect, it } from 'vitest';
import { ACCOUNTS, ownApi, useApi } from '../support/api.js';
import { clientFor } from '../support/client.js';

const api = useApi({ ...ACCOUNTS, SIGNUP: 'open', STORAGE_QUOTA_MB: '1' });
const VIEWER = '{ viewer { name apiTokens { label } } }';

it('signs up, makes a second token, and revokes the first', async () => {
  expect(await api.data(VIEWER)).toEqual({ viewer: null });
  const { token } = await api.mutate('createAccount', { name: 'Dana' }, 'token');
  expect(token).toMatch(/^lbt_[\w-]{32}$/);
  const first = clientFor(api.url, token);
  const second = clientFor(
    api.url,
    (await first.mutate('createApiToken', { label: 'Laptop' }, 'token')).token,
  );
  expect(await second.data(VIEWER)).toEqual({
    viewer: { name: 'Dana', apiTokens: [{ label: 'Sign-up' }, { label: 'Laptop' }] },
  });

  const { viewer } = await first.data('{ viewer { apiTokens { id } } }');
  await second.mutate('revokeApiToken', viewer.apiTokens[0]);
  expect((await first.error(VIEWER)).code).toBe('UNAUTHENTICATED');
  expect(JSON.stringify(await api.prisma.apiToken.findMany())).not.toContain('lbt_');
});

it.each(['Bearer lbt_unknown', 'Bearer a.b.c', 'lbt_bare', 'Token lbt_a', 'Bearer'])(
  'never takes %j for anonymous',
  async (authorization) => {
    const response = await clientFor(api.url, undefined, { authorization }).post({ query: VIEWER });
    expect(response.status).toBe(401);
    expect((await response.json()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  },
);

it('lets nobody sign up as local, or under a taken name', async () => {
  await api.signIn('Erin');
  for (const name of ['local', ' LOCAL ', 'erin'])
    expect((await api.refusal('createAccount', { name })).code).toBe('CONFLICT');
});

it('keeps sign-up closed by default, and gives local its boards back after a switch', async () => {
  const local = await ownApi();
  const { id } = await local.createBoard();
  const shared = await ownApi({ ...ACCOUNTS, DATABASE_URL: local.databaseUrl });
  expect((await shared.refusal('createAccount', { name: 'Anyone' })).code).toBe('FORBIDDEN');
  expect(await shared.board(id, 'id')).toBeNull();
  expect(await (await shared.signIn('local')).board(id, 'id')).toEqual({ id });
});

it('holds each account to its quota, whichever way it stores', async () => {
  const [full, other] = [await api.signIn('full'), await api.signIn('other')];
  const large = { rows: 100, columns: 100, jumps: [] };
  const [first, second] = [
    await full.createBoard({ puzzle: large }),
    await full.createBoard({ puzzle: large }),
  ];
  const small = await full.createBoard();
  const collection = await full.createCollection({ boardIds: [first.id] });
  for (const [name, input] of [
    ['createBoard', { name: 'More', puzzle: large }],
    ['updateBoard', { id: small.id, puzzle: large }],
    ['forkBoard', { id: first.id }],
    ['forkCollection', { id: collection.id }],
    ['importBoards', { text: '2 -> 3', rows: 100, columns: 100 }],
    ['createCollection', { name: 'Wordy', description: '🐍'.repeat(10_000) }],
    ['updateCollection', { id: collection.id, description: '🐍'.repeat(10_000) }],
  ]) {
    expect(await full.refusal(name, input), name).toEqual({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('storage quota is 1,024 KB'),
    });
  }
  expect(await api.prisma.board.count({ where: { ownerId: full.id } })).toBe(3);

  await other.createBoard({ puzzle: large });
  await full.mutate('deleteBoard', { id: second.id });
  await full.createBoard({ puzzle: large });
});
