// A collection's cursor misses no board, whatever happens to the collection meanwhile.
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';

const api = useApi();
const newBoards = async (count) =>
  (await api.mutate('importBoards', { text: '[[-1,-1],[-1,3]]\n'.repeat(count) }, 'boardIds'))
    .boardIds;

async function pageOf(id, args) {
  const { boards } = await api.collection(
    id,
    `boards(${args}) { nodes { id } pageInfo { endCursor } }`,
  );
  return { ids: boards.nodes.map((node) => node.id), cursor: boards.pageInfo.endCursor };
}
const idsAfter = async (id, cursor) => (await pageOf(id, `first: 100, after: "${cursor}"`)).ids;

it.each([
  [
    'removed',
    (collectionId, boardIds) =>
      api.mutate('removeBoardsFromCollection', { collectionId, boardIds }),
  ],
  ['deleted', (_collectionId, ids) => api.mutate('deleteBoards', { ids })],
])('lists what is appended after its board and all later ones are %s', async (_how, takeOut) => {
  const [a, b, c, d, e] = await newBoards(5);
  const { id } = await api.createCollection({ boardIds: [a, b, c] });
  const { cursor } = await pageOf(id, 'first: 2');
  await takeOut(id, [b, c]);
  await api.mutate('addBoardsToCollection', { collectionId: id, boardIds: [d, e] });
  expect(await idsAfter(id, cursor)).toEqual([d, e]);
});

it('goes on from the same board when the positions are made anew, again and again', async () => {
  const ids = await newBoards(30);
  const { id: collectionId } = await api.createCollection({ boardIds: ids });
  await api.mutate('removeBoardsFromCollection', { collectionId, boardIds: ids.splice(0, 20) });
  const positionOf = async (boardId) =>
    (await api.prisma.collectionEntry.findFirst({ where: { collectionId, boardId } })).position;

  for (const round of [1, 2]) {
    const { cursor } = await pageOf(collectionId, 'first: 3');
    // As a thousand moves into the gap before the ninth board would leave it.
    await api.prisma.collectionEntry.updateMany({
      where: { collectionId, boardId: ids[8] },
      data: { position: `${await positionOf(ids[7])}${'0'.repeat(200)}1` },
    });
    const before = await positionOf(ids[0]);
    await api.mutate('moveBoardInCollection', {
      collectionId,
      boardId: ids[9],
      afterBoardId: ids[7],
    });
    ids.push(...ids.splice(8, 1));
    expect(await positionOf(ids[0]), `round ${round}`).not.toBe(before);
    expect(await idsAfter(collectionId, cursor)).toEqual(ids.slice(3));
  }
});

it("keeps a released collection's order and cursors as it grows", async () => {
  const [a, b, c, d] = await newBoards(4);
  const { id: collectionId } = await api.createCollection({ boardIds: [a, b, c] });
  for (const [index, boardId] of [a, b, c].entries()) {
    await api.prisma.collectionEntry.updateMany({
      where: { collectionId, boardId },
      data: { position: `a${index}` },
    });
  }
  const released = Buffer.from(JSON.stringify([collectionId, 'a0', a])).toString('base64url');
  await api.mutate('addBoardsToCollection', { collectionId, boardIds: [d] });
  await api.mutate('moveBoardInCollection', { collectionId, boardId: b, afterBoardId: c });
  expect(await idsAfter(collectionId, released)).toEqual([c, b, d]);
});
