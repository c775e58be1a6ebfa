import { expect, it } from 'vitest';
import { ownApi } from '../support/api.js';
import { jumpsOf, LEETCODE_GRID, LEETCODE_PAIRS } from '../support/boards.js';

const SOLVE = 'query ($input: PuzzleInput!) { solve(input: $input) { moves cached } }';
const solve = async (api, input) => (await api.data(SOLVE, { input })).solve;
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000);

async function restarted(api) {
  await api.stop();
  return ownApi({ DATABASE_URL: api.databaseUrl });
}

it('gives a grid and the same jumps one entry, in memory alone', async () => {
  const api = await ownApi();
  expect(await solve(api, { grid: LEETCODE_GRID })).toEqual({ moves: 4, cached: false });
  expect(await solve(api, { rows: 6, columns: 6, jumps: jumpsOf(LEETCODE_PAIRS) })).toEqual({
    moves: 4,
    cached: true,
  });
  await api.data('{ puzzle(input: { jumps: [] }) { analysis { expectedTurns } } }');
  expect([await api.prisma.puzzle.count(), await api.prisma.result.count()]).toEqual([0, 0]);
});

it('outlives a restart and a new name, and stores nothing that took an argument', async () => {
  let api = await ownApi();
  // Known in memory before the board is stored, which must not keep it out of the database.
  await api.data(
    'query ($grid: [[Int!]!]) { puzzle(input: { grid: $grid }) { analysis { mode } } }',
    { grid: LEETCODE_GRID },
  );
  const { id } = await api.createBoard();
  const storable =
    'solve { moves cached shortestPathCount path { to } } analysis { expectedTurns mode }';
  const before = await api.board(id, storable);
  await api.board(
    id,
    'hint: solve(from: 9) { shortestPathCount } svg analysis { quantile(p: 0.5) winOdds distribution }',
  );
  const kinds = (await api.prisma.result.findMany()).map((row) => row.kind);
  expect(kinds.sort()).toEqual(['count', 'expectedTurns', 'mode', 'solution']);

  api = await restarted(api);
  await api.mutate('updateBoard', { id, name: 'Renamed' });
  expect(await api.board(id, storable)).toEqual(before);
  expect(before.solve.cached).toBe(true);
  expect(api.backend.results.counts.computed).toBe(0);
  expect((await api.board(id, 'solve(from: 9) { cached }')).solve.cached).toBe(false);
});

it('never serves the answer of an earlier layout or rule', async () => {
  const api = await ownApi();
  const { id } = await api.createBoard();
  const movesAfter = async (change) => {
    await api.mutate('updateBoard', { id, ...change });
    return (await api.board(id, 'solve { moves }')).solve.moves;
  };
  expect(await movesAfter({ puzzle: { jumps: [] } })).toBe(6);
  expect(await movesAfter({ rules: { faces: 5 } })).toBe(7);
  expect(await movesAfter({ puzzle: { jumps: jumpsOf([[2, 36]]) } })).toBe(1);
});

it('searches once for requests that come together', async () => {
  const api = await ownApi();
  const input = { rows: 500, columns: 500, jumps: [] };
  const answers = await Promise.all(Array.from({ length: 8 }, () => solve(api, input)));
  expect(answers.filter((answer) => !answer.cached)).toHaveLength(1);
  expect(api.backend.results.counts.computed).toBe(1);
});

it("computes again what another version stored, and mends the boards' copy", async () => {
  let api = await ownApi();
  const { id } = await api.createBoard();
  await api.prisma.result.updateMany({ data: { version: 0, value: '{"moves":99}' } });
  await api.prisma.board.updateMany({ data: { moves: 99 } });

  api = await restarted(api);
  expect((await api.board(id, 'solve { moves cached }')).solve).toEqual({
    moves: 4,
    cached: false,
  });
  await api.backend.results.settled();
  expect(await api.prisma.result.findFirst()).toMatchObject({ version: 1 });
  expect(await api.prisma.board.findFirst()).toMatchObject({ moves: 4 });
});

it('sweeps a puzzle an hour after the last thing has left it, and not one in use', async () => {
  const api = await ownApi();
  const [left, shared] = [
    await api.createBoard({ puzzle: { jumps: [] } }),
    await api.createBoard(),
  ];
  const staying = await api.createBoard();
  const changed = await api.createBoard({ puzzle: { jumps: jumpsOf([[2, 3]]) } });
  await api.mutate('deleteBoards', { ids: [left.id, shared.id] });
  await api.mutate('updateBoard', { id: changed.id, puzzle: { grid: LEETCODE_GRID } });
  // The trash holds one of them, and a revision the other.
  expect(await api.backend.puzzles.sweep(inHours(1.1))).toBe(0);
  await api.mutate('deleteBoard', { id: changed.id });
  await api.data('mutation { emptyTrash { count } }');

  expect(await api.backend.puzzles.sweep(inHours(0.9))).toBe(0);
  expect(await api.backend.puzzles.sweep(inHours(1.1))).toBe(2);
  expect(await api.prisma.result.findMany()).toMatchObject([{ hash: staying.hash }]);
  await expect(api.prisma.puzzle.deleteMany()).rejects.toMatchObject({ code: 'P2003' });
});
