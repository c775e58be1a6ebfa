import { expect, it } from 'vitest';
import { ACCOUNTS, ownApi } from '../support/api.js';
import { clientFor } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { startSession, tokenOfLink, viewerOf } from '../support/cookies.js';

/** A running server, and the command on its database. */
async function setUp() {
  const api = await ownApi(ACCOUNTS);
  const env = { DATABASE_URL: api.databaseUrl, PUBLIC_URL: 'https://boards.example.org' };
  return { api, run: (...args) => runCommand(args, { env }) };
}

it('says whether a token is for a new account or an old one', async () => {
  const { api, run } = await setUp();
  const [made, found] = [await run('token', 'Ada'), await run('token', 'ada')];
  expect(made.stderr).toBe('ladderboard: Made the account "Ada".\n');
  expect(found.stderr).toMatch(/^ladderboard: Found the account "Ada"/);
  expect(await viewerOf(clientFor(api.url, found.stdout.trim()))).toBe('Ada');
});

it('renames, lists and deletes accounts', async () => {
  const { api, run } = await setUp();
  const typo = await api.signIn('Aad');
  await typo.createBoard();
  expect((await run('account', 'rename', typo.id, 'Ada')).stdout).toBe('Renamed "Aad" to "Ada".\n');
  expect((await run('account', 'list')).stdout).toMatch(
    /local \(0 tokens.*\n.* Ada \(1 token, 1 board and 0 collections\)\n$/,
  );

  expect((await run('account', 'delete', 'ada')).stderr).toContain('add --yes');
  expect(await viewerOf(typo)).toBe('Ada');
  expect((await run('account', 'delete', 'ada', '--yes')).code).toBe(0);
  expect(JSON.parse((await run('account', 'list', '--json')).stdout)).toMatchObject([
    { name: 'local', hasPassword: false, disabled: false },
  ]);
});

it('prints a sign-in link, and disables an account without touching its things', async () => {
  const { api, run } = await setUp();
  const ada = await api.signIn('Ada');
  const password = 'a long password';
  await ada.mutate('updateAccount', { password });
  const { id } = await ada.createBoard({ visibility: 'PUBLIC' });
  const link = (await run('account', 'sign-in-link', 'ada')).stdout.trim();
  expect(link).toMatch(/^https:\/\/boards.example.org\/sign-in#lbi_/);
  const session = await startSession(api.url, { token: tokenOfLink(link) });
  expect(await viewerOf(session)).toBe('Ada');

  await run('account', 'disable', 'ada');
  expect(await viewerOf(session)).toBeNull();
  expect((await ada.error('{ __typename }')).code).toBe('FORBIDDEN');
  for (const input of [{ name: 'Ada', password }, { token: ada.token }]) {
    expect((await api.refusal('signIn', input)).code).toBe('FORBIDDEN');
  }
  expect(await api.board(id, 'id')).toEqual({ id });
  expect((await run('token', 'ada')).stderr).toContain('"Ada" is disabled');

  await run('account', 'enable', 'ada');
  expect([await viewerOf(ada), await viewerOf(session)]).toEqual(['Ada', null]);
});
