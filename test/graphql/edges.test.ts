// Paging in both directions, and what payloads give a client's cache.
import { beforeAll, describe, expect, it } from 'vitest';
import { ACCOUNTS, useApi } from '../support/api.js';
import { namesOf } from '../support/client.js';

const api = useApi(ACCOUNTS);
let ann, bob, collection;
const boardIds = [];

const BOARD_ORDERS = ['NEWEST', 'OLDEST', 'NAME', 'FEWEST_MOVES', 'MOST_MOVES', 'RECENTLY_UPDATED'];
const COLLECTION_ORDERS = ['NEWEST', 'NAME', 'RECENTLY_UPDATED'];
const EDGE = '{ cursor node { id } }';
const UNSOLVABLE = { rows: 1, columns: 2, jumps: [{ from: 2, to: 1 }] };

beforeAll(async () => {
  [ann, bob] = [await api.signIn('ann'), await api.signIn('bob')];
  for (const [index, name] of ['c', 'E', 'a', 'D', 'b'].entries()) {
    const puzzle = index % 2 ? UNSOLVABLE : { rows: 1, columns: index === 2 ? 20 : 10, jumps: [] };
    const [owner, visibility] = index < 3 ? [ann, 'PRIVATE'] : [bob, 'PUBLIC'];
    boardIds.push((await owner.createBoard({ name, puzzle, visibility })).id);
  }
  await ann.mutate('updateBoard', { id: boardIds[1], description: 'Changed' });
  collection = await ann.createCollection({ name: 'Two', boardIds });
  await bob.createCollection({ name: 'three', visibility: 'PUBLIC', boardIds: [boardIds[4]] });
  await ann.createCollection({ name: 'One', boardIds: [boardIds[4]] });
  await ann.mutate('moveBoardInCollection', { collectionId: collection.id, boardId: boardIds[3] });
});

describe('every list', () => {
  it.each([
    ...BOARD_ORDERS.map((order) => `boards(orderBy: ${order} ARGS) PAGE`),
    ...COLLECTION_ORDERS.map((order) => `collections(orderBy: ${order} ARGS) PAGE`),
    'collectionByName(name: "two") { boards(ARGS) PAGE }',
    'board(id: "BOARD") { collections(ARGS) PAGE }',
  ])('gives each slice that Relay can ask for: %s', async (template) => {
    const PAGE = `{ edges ${EDGE} pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }`;
    async function pages(requests) {
      const fields = requests.map((request, index) => {
        const given = Object.entries(request).filter(([, value]) => value !== undefined);
        const text = given.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join();
        return `p${index}: ${template.replace('ARGS', text).replace('PAGE', PAGE).replace('"BOARD"', `"${boardIds[4]}"`)}`;
      });
      const data = await ann.data(`{ ${fields.join(' ')} }`);
      return Object.values(data).map((value) => value.boards ?? value.collections ?? value);
    }
    const [{ edges: all }] = await pages([{ first: 10 }]);
    expect(all.length).toBeGreaterThanOrEqual(3);

    for (let from = -1; from < all.length; from++) {
      const [requests, expected] = [[], []];
      for (let to = 0; to <= all.length; to++) {
        const [after, before] = [all[from]?.cursor, all[to]?.cursor];
        const between = all.slice(from + 1, to);
        const hasMore = between.length > 2;
        const page = (edges, hasPreviousPage, hasNextPage) => ({
          edges,
          pageInfo: {
            hasPreviousPage,
            hasNextPage,
            startCursor: edges[0]?.cursor ?? null,
            endCursor: edges.at(-1)?.cursor ?? null,
          },
        });
        requests.push({ first: 2, after, before }, { last: 2, after, before });
        expected.push(
          page(between.slice(0, 2), !!after, hasMore),
          page(between.slice(-2), hasMore, !!before),
        );
      }
      expect(await pages(requests)).toEqual(expected);
    }
  });

  it('puts the last changed first, and sorts collections by name', async () => {
    const data = await ann.data(`{
      boards(orderBy: RECENTLY_UPDATED) { nodes { name } }
      changed: collections(orderBy: RECENTLY_UPDATED) { nodes { name } }
      named: collections(orderBy: NAME) { nodes { name } } }`);
    expect(Object.values(data).map(namesOf)).toEqual([
      ['E', 'b', 'D', 'a', 'c'],
      ['Two', 'One', 'three'],
      ['One', 'three', 'Two'],
    ]);
  });

  it('lets last win over first, and names the argument at fault', async () => {
    expect(
      namesOf((await ann.data('{ boards(first: 1, last: 2) { nodes { name } } }')).boards),
    ).toEqual(['E', 'c']);
    const refusal = (args) => ann.error(`{ boards(${args}) { nodes { id } } }`);
    expect((await refusal('last: -1')).problems[0].path).toEqual(['last']);
    expect((await refusal('last: 101')).message).toBe('last is 101; the limit is 100.');
    const forged = Buffer.from('["Board:RECENTLY_UPDATED",1e18,"x"]').toString('base64url');
    expect(
      (await refusal(`orderBy: RECENTLY_UPDATED, before: "${forged}"`)).problems[0].path,
    ).toEqual(['before']);
  });
});

describe('a payload', () => {
  it.each([
    ['createBoard', 'board', BOARD_ORDERS, () => ({ name: 'Éß_', puzzle: UNSOLVABLE })],
    ['forkBoard', 'board', BOARD_ORDERS, () => ({ id: boardIds[4] })],
    ['createCollection', 'collection', COLLECTION_ORDERS, () => ({ name: 'Éß_' })],
    ['forkCollection', 'collection', COLLECTION_ORDERS, () => ({ id: collection.id })],
  ])(
    'of %s has the edge that the list gives, in every order',
    async (name, noun, orders, input) => {
      const each = (field, selection) =>
        orders.map((order) => `${order}: ${field}(orderBy: ${order}) ${selection}`).join(' ');
      const payload = await ann.mutate(name, input(), each(`${noun}Edge`, EDGE));
      const lists = await ann.data(`{ ${each(`${noun}s`, `{ edges ${EDGE} }`)} }`);
      for (const order of orders) expect(lists[order].edges).toContainEqual(payload[order]);
    },
  );

  it('has the edges of just the boards that were added', async () => {
    const [a, b, c] = boardIds;
    const { id: collectionId } = await ann.createCollection({ boardIds: [b] });
    const add = async (ids) =>
      (
        await ann.mutate(
          'addBoardsToCollection',
          { collectionId, boardIds: ids },
          `addedEdges ${EDGE}`,
        )
      ).addedEdges;
    const added = await add([c, b, a]);
    expect(added.map((edge) => edge.node.id)).toEqual([c, a]);
    expect(added).toEqual(
      (await ann.collection(collectionId, `boards { edges ${EDGE} }`)).boards.edges.slice(1),
    );
    expect(await add([a])).toEqual([]);
  });

  it('has the ids that were removed, and does not tell a hidden board from a deleted one', async () => {
    const [a, b] = boardIds;
    const hidden = await bob.createBoard({ visibility: 'PUBLIC' });
    const { id: collectionId } = await ann.createCollection({ boardIds: [a, hidden.id] });
    await bob.mutate('updateBoard', { id: hidden.id, visibility: 'PRIVATE' });
    const input = { collectionId, boardIds: [hidden.id, a, a, b, 'x'] };
    expect(await ann.mutate('removeBoardsFromCollection', input, 'removedIds')).toEqual({
      removedIds: [a],
    });
  });
});

describe('around a board', () => {
  it('are the neighbours that the viewer sees', async () => {
    const [hidden, , , first, last] = boardIds;
    const { id } = await ann.createCollection({
      visibility: 'PUBLIC',
      boardIds: [first, hidden, last],
    });
    const around = async (client, boardId) => {
      const selection = `previousBoard(id: "${boardId}") { id } nextBoard(id: "${boardId}") { id }`;
      return Object.values(await client.collection(id, selection)).map((board) => board?.id);
    };
    expect(await around(ann, hidden)).toEqual([first, last]);
    expect(await around(bob, first)).toEqual([undefined, last]);
    expect(await around(bob, last)).toEqual([first, undefined]);
    for (const absent of [hidden, 'x'])
      expect(await around(bob, absent)).toEqual([undefined, undefined]);
  });

  it('are the collections that show it to the viewer', async () => {
    const { id } = await ann.createBoard({ visibility: 'PUBLIC' });
    await ann.createCollection({ name: 'Ann alone', boardIds: [id] });
    await ann.createCollection({ name: 'Ann shows', visibility: 'PUBLIC', boardIds: [id] });
    await bob.createCollection({ name: 'Bob shows', visibility: 'PUBLIC', boardIds: [id] });
    const HOLDERS = 'collections { totalCount nodes { name } }';
    const holders = async (client) => namesOf((await client.board(id, HOLDERS)).collections);
    expect(await holders(ann)).toEqual(['Bob shows', 'Ann shows', 'Ann alone']);
    expect(await holders(api)).toEqual(['Bob shows', 'Ann shows']);

    await ann.mutate('updateBoard', { id, visibility: 'PRIVATE' });
    expect(await holders(ann)).toEqual(['Ann shows', 'Ann alone']);
    const { token } = await ann.createLink(id);
    expect(
      await bob.data(`{ shared(token: "${token}") { ... on Board { viewerCanEdit ${HOLDERS} } } }`),
    ).toEqual({
      shared: { viewerCanEdit: false, collections: { totalCount: 0, nodes: [] } },
    });
  });
});

it("finds only the viewer's collections by name, and says who can edit", async () => {
  const query =
    '{ collectionByName(name: " THREE") { viewerCanEdit boards { nodes { viewerCanEdit } } } }';
  const { collectionByName } = await bob.data(query);
  expect(collectionByName).toEqual({
    viewerCanEdit: true,
    boards: { nodes: [{ viewerCanEdit: true }] },
  });
  for (const other of [ann, api])
    expect(await other.data(query)).toEqual({ collectionByName: null });
  expect(await ann.board(boardIds[4], 'viewerCanEdit')).toEqual({ viewerCanEdit: false });
});

it("misses nothing before a cursor when a collection's positions are made anew", async () => {
  const [a, b, c, d, e] = boardIds;
  const { id: collectionId } = await ann.createCollection({ boardIds });
  const { edges } = (await ann.collection(collectionId, `boards { edges ${EDGE} }`)).boards;
  const where = { collectionId, boardId: a };
  const { position } = await api.prisma.collectionEntry.findFirst({ where });
  // As a thousand moves into the gap after the first board would leave it.
  const data = { position: `${position}${'0'.repeat(200)}1` };
  await api.prisma.collectionEntry.updateMany({ where: { collectionId, boardId: b }, data });
  await ann.mutate('moveBoardInCollection', { collectionId, boardId: e, afterBoardId: a });
  expect((await api.prisma.collectionEntry.findFirst({ where })).position).not.toBe(position);

  const before = async () =>
    (
      await ann.collection(
        collectionId,
        `boards(last: 10, before: "${edges[2].cursor}") { nodes { id } }`,
      )
    ).boards.nodes.map(({ id }) => id);
  expect(await before()).toEqual([a, e, b]);
  // With its board gone too, a cursor starts again from the end.
  await ann.mutate('removeBoardsFromCollection', { collectionId, boardIds: [c] });
  expect(await before()).toEqual([a, e, b, d]);
});
