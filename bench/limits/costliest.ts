// Short requests whose replies come close to the cost limit, each in another way.
import { strict as assert } from 'node:assert';
import { listOf } from '../harness/rounds.js';
import { aliased } from './attacks.js';
import { legalRequest, type LegalRequest } from './legal-requests.js';

type Item = Record<string, number>;

function onEmptyBoard<Data>(
  size: string,
  fields: string,
  check: (data: Data) => void,
): LegalRequest {
  const query = `{ puzzle(input: { ${size}, jumps: [] }) { ${fields} } }`;
  return legalRequest(query, {}, ({ puzzle }: { puzzle: Data }) => check(puzzle));
}

function pathRequest(size: string, fields: string, moves: number, last: number): LegalRequest {
  return onEmptyBoard(size, `solve { path { ${fields} } }`, (data: { solve: { path: Item[] } }) => {
    const { path } = data.solve;
    assert.deepEqual([path.length, Object.values(path.at(-1)!).at(-1)], [moves, last]);
  });
}

export const COSTLIEST: Record<string, LegalRequest> = {
  'The path across a million squares': pathRequest(
    'rows: 1000, columns: 1000',
    'from roll landed to',
    166_667,
    1e6,
  ),
  'A path of 380,000 moves': pathRequest(
    'rows: 380, columns: 1000, rules: { faces: 1 }',
    'to',
    379_999,
    380_000,
  ),
  'A path with 590 fields a move': pathRequest(
    'rows: 100, columns: 100',
    aliased(590, () => 'to'),
    1_667,
    10_000,
  ),
  'A grid of a million rows': onEmptyBoard(
    'rows: 1000000, columns: 1',
    'grid',
    ({ grid }: { grid: [] }) => assert.equal(grid.length, 1e6),
  ),
  'One move that takes 300,000 jumps': legalRequest(
    'query ($input: PuzzleInput!) { solve(input: $input) { path { jumps { to } } } }',
    {
      input: {
        grid: [[-1, ...listOf(300_000, (index) => index + 3), -1]],
        rules: { chainJumps: true, faces: 1 },
      },
    },
    ({ solve }: { solve: { path: { jumps: Item[] }[] } }) =>
      assert.equal(solve.path[0]!.jumps.length, 300_000),
  ),
  '90,000 figures of squares': onEmptyBoard(
    'rows: 100, columns: 100',
    `analysis { squares { ${aliased(9, () => 'expectedVisits')} } }`,
    ({ analysis }: { analysis: { squares: Item[] } }) =>
      assert.deepEqual(
        [analysis.squares.length, analysis.squares[0]!.a8!.toFixed(9)],
        [9_999, '1.000000000'],
      ),
  ),
  '20,000 boards of a text, each solved': legalRequest(
    'query ($text: String!) { parsePuzzles(text: $text) { puzzles { solve { moves } } } }',
    { text: '[[-1,-1],[-1,-1]]\n'.repeat(20_000) },
    ({ parsePuzzles }: { parsePuzzles: { puzzles: object[] } }) =>
      assert.deepEqual(
        parsePuzzles.puzzles,
        listOf(20_000, () => ({ solve: { moves: 1 } })),
      ),
  ),
};
