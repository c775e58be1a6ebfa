import { Client, fetchExchange } from '@urql/core';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { ACCOUNTS, useApi } from '../support/api.js';
import { runSnippet } from './snippets.js';

const BOARDS = `query ($first: Int, $after: String, $last: Int, $before: String) {
  boards(orderBy: NAME, first: $first, after: $after, last: $last, before: $before) {
    edges { node { id name jumps { from to } rules { dice } } }
    pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }`;

const api = useApi(ACCOUNTS);
const ids = {};
let ann;
beforeAll(async () => {
  ann = await api.signIn('ann');
  for (const name of 'CABD') ids[name] = (await ann.createBoard({ name })).id;
});
afterEach(() => vi.restoreAllMocks());

const newClient = async () =>
  (await runSnippet('urql', { uri: `${api.url}/graphql`, token: ann.token })).client;
const namesIn = ({ data }) => data.boards.edges.map(({ node }) => node.name).join('');

it('sends a query with no options, by GET', async () => {
  const sent = vi.spyOn(globalThis, 'fetch');
  const client = new Client({ url: `${api.url}/graphql`, exchanges: [fetchExchange] });
  const { data, error } = await client.query('{ boards { totalCount } }', {});
  expect([error, data]).toEqual([undefined, { boards: { totalCount: 0 } }]);
  expect(sent.mock.calls.map(([, { method }]) => method)).toEqual(['GET']);
});

it('joins pages in both directions, with no warning from Graphcache', async () => {
  const warned = vi.spyOn(console, 'warn');
  const [forwards, backwards] = [await newClient(), await newClient()];
  const page = (client, variables) =>
    client.query(BOARDS, variables, { requestPolicy: 'network-only' });
  const { endCursor } = (await page(forwards, { first: 1 })).data.boards.pageInfo;
  expect(namesIn(await page(forwards, { first: 2, after: endCursor }))).toBe('ABC');
  const { startCursor } = (await page(backwards, { last: 1 })).data.boards.pageInfo;
  expect(namesIn(await page(backwards, { last: 2, before: startCursor }))).toBe('BCD');
  expect(warned).not.toHaveBeenCalled();
});

it('shows a rename and a deletion in a list that is open', async () => {
  const client = await newClient();
  let shown;
  const { unsubscribe } = client
    .query(BOARDS, { first: 10 })
    .subscribe((result) => (shown = namesIn(result)));
  await expect.poll(() => shown).toBe('ABCD');
  await client.mutation(
    `mutation { updateBoard(input: { id: "${ids.D}", name: "E" }) { board { id name } } }`,
    {},
  );
  await expect.poll(() => shown).toBe('ABCE');
  await client.mutation(`mutation { deleteBoard(input: { id: "${ids.B}" }) { deletedId } }`, {});
  await expect.poll(() => shown).toBe('ACE');
  unsubscribe();
});
