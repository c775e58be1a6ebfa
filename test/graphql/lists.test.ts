import { beforeAll, describe, expect, it } from 'vitest';
import { ACCOUNTS, ownApi, useApi } from '../support/api.js';
import { namesOf } from '../support/client.js';

const LIST = `query ($first: Int, $after: String, $filter: BoardFilter, $orderBy: BoardOrder) {
  boards(first: $first, after: $after, filter: $filter, orderBy: $orderBy) {
    totalCount nodes { id name } edges { cursor } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }`;
const list = async (client, variables = {}) => (await client.data(LIST, variables)).boards;

const taking = (moves) =>
  moves < 0
    ? { rows: 1, columns: 2, jumps: [{ from: 2, to: 1 }] }
    : { rows: 1, columns: 6 * moves + 1, jumps: [] };

/** Follows cursors to the end, calling `between` after each page. */
async function walk(client, variables, between = async () => {}) {
  const names = [];
  for (let after = null; ;) {
    const page = await list(client, { ...variables, after });
    names.push(...namesOf(page));
    if (!page.pageInfo.hasNextPage) return names;
    after = page.pageInfo.endCursor;
    await between(page);
  }
}

describe('boards', () => {
  const api = useApi(ACCOUNTS);
  let ann, bob, hash;
  beforeAll(async () => {
    [ann, bob] = [await api.signIn('ann'), await api.signIn('bob')];
    for (const [owner, name, moves, visibility, tags] of [
      [ann, 'b_c', 2, 'PRIVATE', ['Easy', 'red']],
      [bob, 'Émile', -1, 'PUBLIC', ['easy']],
      [ann, 'a z', 3, 'PUBLIC', ['red']],
      [bob, 'hidden', 2, 'PRIVATE', ['easy']],
      [ann, 'bxc 100%', -1, 'PRIVATE', []],
      [bob, 'Ab\\', 2, 'PUBLIC', []],
      [ann, 'Z', 0, 'PRIVATE', []],
    ]) {
      ({ hash } = await owner.createBoard({ name, puzzle: taking(moves), visibility, tags }));
    }
  });

  it.each([
    ['OLDEST', ['b_c', 'Émile', 'a z', 'bxc 100%', 'Ab\\', 'Z']],
    ['NEWEST', ['Z', 'Ab\\', 'bxc 100%', 'a z', 'Émile', 'b_c']],
    ['NAME', ['a z', 'Ab\\', 'b_c', 'bxc 100%', 'Z', 'Émile']],
    ['FEWEST_MOVES', ['Z', 'b_c', 'Ab\\', 'a z', 'Émile', 'bxc 100%']],
    ['MOST_MOVES', ['a z', 'Ab\\', 'b_c', 'Z', 'bxc 100%', 'Émile']],
  ])('come in the order %s, in pages of any size', async (orderBy, names) => {
    for (const first of [1, 2, 4, 100]) expect(await walk(ann, { first, orderBy })).toEqual(names);
  });

  it.each([
    [{ search: 'éMI' }, ['Émile']],
    [{ search: 'b_c' }, ['b_c']],
    [{ search: '%' }, ['bxc 100%']],
    [{ search: '\\' }, ['Ab\\']],
    [{ search: "'; --" }, []],
    [{ search: '\0' }, []],
    [{ tags: ['EASY'] }, ['b_c', 'Émile']],
    [{ tags: ['easy', 'red'] }, ['b_c']],
    [{ visibility: 'PUBLIC' }, ['Émile', 'a z', 'Ab\\']],
    [{ visibility: 'PRIVATE', solvable: true }, ['b_c', 'Z']],
    [{ solvable: false }, ['Émile', 'bxc 100%']],
    [{ minMoves: 3 }, ['a z']],
    [{ maxMoves: 2 }, ['b_c', 'Ab\\', 'Z']],
    [{ minMoves: -5, maxMoves: 0, search: null }, ['Z']],
    [{ ownerId: 'nobody\0' }, []],
    [{ hash: '\0' }, []],
  ])('filter by %j', async (filter, names) => {
    const page = await list(ann, { filter, orderBy: 'OLDEST' });
    expect([namesOf(page), page.totalCount]).toEqual([names, names.length]);
  });

  it('filter by owner and by hash', async () => {
    expect(namesOf(await list(ann, { filter: { ownerId: bob.id } }))).toEqual(['Ab\\', 'Émile']);
    expect((await list(ann, { filter: { ownerId: ann.id } })).totalCount).toBe(4);
    expect(namesOf(await list(ann, { filter: { hash } }))).toEqual(['Z']);
  });

  it('tell where a page stands', async () => {
    const first = await list(ann, { first: 4 });
    expect(first.pageInfo).toEqual({
      hasNextPage: true,
      hasPreviousPage: false,
      startCursor: first.edges[0].cursor,
      endCursor: first.edges[3].cursor,
    });
    expect(await list(ann, { after: first.pageInfo.endCursor })).toMatchObject({
      totalCount: 6,
      pageInfo: { hasNextPage: false, hasPreviousPage: true },
    });
    expect(await list(ann, { first: 0 })).toMatchObject({
      nodes: [],
      pageInfo: { hasNextPage: true, endCursor: null },
    });
  });

  it('refuse a bad size, and a cursor from elsewhere', async () => {
    const { endCursor } = (await list(ann, { orderBy: 'NAME' })).pageInfo;
    const forged = Buffer.from(JSON.stringify(['Board:MOST_MOVES', 1e30, 'x'])).toString(
      'base64url',
    );
    for (const after of [endCursor, 'junk', forged]) {
      expect((await ann.error(LIST, { after, orderBy: 'MOST_MOVES' })).problems[0].path).toEqual([
        'after',
      ]);
    }
    expect((await ann.error(LIST, { first: -1 })).code).toBe('BAD_USER_INPUT');
    expect(await ann.error(LIST, { first: 101 })).toEqual({
      code: 'LIMIT_EXCEEDED',
      message: 'first is 101; the limit is 100.',
    });
  });
});

it('neither skips nor repeats a board while others come and go, in any order', async () => {
  const api = await ownApi();
  for (const orderBy of ['NEWEST', 'OLDEST', 'NAME', 'FEWEST_MOVES', 'MOST_MOVES']) {
    const tags = [orderBy];
    const add = (name, index) =>
      api.createBoard({ name: `${name} ${orderBy}`, tags, puzzle: taking((index % 3) - 1) });
    const original = [];
    for (let index = 0; index < 12; index++)
      original.push((await add(`${(index * 5) % 12} old`, index)).name);

    let added = 0;
    const seen = await walk(api, { first: 3, orderBy, filter: { tags } }, async (page) => {
      await api.mutate('deleteBoard', { id: page.nodes.at(-1).id });
      await add(`${added * 3} new`, added++);
    });
    expect(new Set(seen).size).toBe(seen.length);
    expect(seen.filter((name) => name.includes('old')).sort()).toEqual(original.sort());
  }
});
