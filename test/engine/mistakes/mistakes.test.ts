import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generatePuzzle } from '../../../src/engine/generator/generate.js';
import { makeTestCases } from '../../../src/engine/generator/test-cases.js';
import { MISTAKE_NAMES } from '../../../src/engine/mistakes/mistakes.js';
import { wrongAnswers } from '../../../src/engine/mistakes/wrong-answers.js';
import { toGrid } from '../../../src/engine/puzzle/grid.js';
import { makePuzzle } from '../../../src/engine/puzzle/make-puzzle.js';
import { jumpEnd, lastSquare } from '../../../src/engine/puzzle/puzzle.js';
import { countShortestGames } from '../../../src/engine/search/count.js';
import { solve } from '../../../src/engine/search/search.js';
import { anyLayout, seeded } from '../../support/arbitraries.js';
import { LEETCODE_GRID, puzzleOf, refusalOf } from '../../support/boards.js';

/** A learner's program, which works from the grid and has one mistake. */
function learner(grid, mistake) {
  const isReversed = (row) =>
    mistake !== 'ROWS_ONE_WAY' &&
    (mistake === 'DIRECTION_FROM_TOP' ? row : grid.length - 1 - row) % 2;
  const cells = [
    0,
    ...grid
      .map((cells, row) => (isReversed(row) ? cells.toReversed() : cells))
      .reverse()
      .flat(),
  ];
  const last = cells.length - 1;
  const moves = new Map([[1, 0]]);
  for (const [from, depth] of moves) {
    if (from === last) return depth;
    if (mistake === 'CAPS_DEPTH' && depth === grid.length) continue;
    const rests = [];
    for (let landed = from + 1; landed <= Math.min(last, from + 6); landed++) {
      let to = cells[landed] === -1 ? landed : cells[landed];
      for (
        let hops = 0;
        mistake === 'CHAINS_JUMPS' && to && to !== last && ![-1, to].includes(cells[to]);
        hops++
      ) {
        to = hops > last ? null : cells[to];
      }
      if (mistake === 'SKIPS_RESTED_SQUARES' && (moves.has(landed) || rests.includes(landed)))
        continue;
      if (mistake === 'AVOIDS_SNAKES' && to < landed) continue;
      if (mistake === 'MISSES_LADDER_TO_FINISH' && to === last && landed !== last) continue;
      if (to) rests.push(to);
      if (mistake === 'JUMPS_ARE_OPTIONAL') rests.push(landed);
    }
    for (const to of mistake === 'GREEDY' ? [Math.max(...rests)] : rests) {
      if (!moves.has(to)) moves.set(to, depth + 1);
    }
  }
  return -1;
}

const catches = (puzzle, mistake) => learner(toGrid(puzzle), mistake) !== solve(puzzle).moves;

describe('wrongAnswers', () => {
  it("gives what a learner's program gives", () => {
    const property = fc.property(anyLayout(7), (layout) => {
      const puzzle = makePuzzle(layout);
      const wrong = MISTAKE_NAMES.filter((mistake) => catches(puzzle, mistake));
      expect(wrongAnswers(puzzle)).toMatchObject(
        wrong.map((mistake) => ({ mistake, moves: learner(toGrid(puzzle), mistake) })),
      );
    });
    fc.assert(property, seeded(500));
  });

  it("explains with the board's own squares", () => {
    const [chains] = wrongAnswers(
      puzzleOf(4, 4, [
        [2, 9],
        [9, 16],
      ]),
    );
    expect(chains.explanation).toBe(
      'This solver takes jump after jump in one roll. It rolls from 1 to 2 and rests on 16, but a token that lands on 2 rests on 9.',
    );
    expect(wrongAnswers(makePuzzle({ grid: LEETCODE_GRID }), ['GREEDY'])[0].explanation).toContain(
      'A shortest game rolls from 15 to 17 and takes the snake, to rest on 13 after 2 rolls; this solver never rests there.',
    );
  });

  it('is null under other rules', () => {
    expect(wrongAnswers(puzzleOf(4, 4, [], { faces: 8 }))).toBeNull();
  });
});

describe('generatePuzzle', () => {
  it.each([
    ...MISTAKE_NAMES.map((name) => [[name]]),
    [['CHAINS_JUMPS', 'SKIPS_RESTED_SQUARES', 'GREEDY']],
  ])('exposes %j', (exposes) => {
    const { puzzle } = generatePuzzle({ exposes, seed: 1 });
    expect(exposes.filter((mistake) => catches(puzzle, mistake))).toEqual(exposes);
    expect(puzzle.jumpPairs).toHaveLength(38);
  });

  it.each([{}, { moves: 6 }, { exposes: ['AVOIDS_SNAKES'] }])(
    'has one shortest game with %j',
    (request) => {
      expect(
        countShortestGames(generatePuzzle({ ...request, uniqueSolution: true, seed: 1 }).puzzle),
      ).toBe(1n);
    },
  );

  it.each([
    [{ exposes: ['GREEDY'], rules: { faces: 8 } }, "only under LeetCode 909's rules"],
    [{ exposes: ['DIRECTION_FROM_TOP'], rows: 5, columns: 5 }, 'right on an odd number of rows'],
    [
      { exposes: ['AVOIDS_SNAKES'], snakes: 0, ladders: 0 },
      'the closest does not expose AVOIDS_SNAKES',
    ],
    [{ uniqueSolution: true, snakes: 0, ladders: 0 }, 'the closest has several'],
  ])('refuses %j', (request, message) => {
    expect(refusalOf(() => generatePuzzle(request)).message).toContain(message);
  });
});

it.each([1, 2])("makes test cases within LeetCode's constraints from seed %i", (seed) => {
  const cases = makeTestCases(40, seed);
  for (const { puzzle, moves } of cases) {
    expect([puzzle.columns, jumpEnd(puzzle, 1), jumpEnd(puzzle, lastSquare(puzzle))]).toEqual([
      puzzle.rows,
      undefined,
      undefined,
    ]);
    expect(moves).toBe(learner(toGrid(puzzle)));
  }
  const small = cases.filter(({ puzzle }) => puzzle.rows <= 6);
  for (const mistake of MISTAKE_NAMES) {
    expect(small.filter(({ puzzle }) => catches(puzzle, mistake)).length, mistake).toBeGreaterThan(
      1,
    );
  }
  expect(cases.map(({ puzzle }) => puzzle.rows)).toEqual(expect.arrayContaining([2, 20]));
  expect(cases.map(({ moves }) => moves)).toContain(-1);
  expect(makeTestCases(5, seed)).toEqual(cases.slice(0, 5));
});
