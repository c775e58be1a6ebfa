import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../../src/engine/analysis/analyze.js';
import { generatePuzzle } from '../../../src/engine/generator/generate.js';
import { cellOf } from '../../../src/engine/puzzle/grid.js';
import { lastSquare, listJumps } from '../../../src/engine/puzzle/puzzle.js';
import { solve } from '../../../src/engine/search/search.js';
import { seeded } from '../../support/arbitraries.js';
import { refusalOf } from '../../support/boards.js';
import { expectClose, total } from '../analysis/support.js';

const rowsCrossed = (puzzle, { from, to }) =>
  Math.abs(cellOf(puzzle, from).row - cellOf(puzzle, to).row);

function expectMet(request) {
  const {
    rows = 10,
    columns = 10,
    snakes = 10,
    ladders = 9,
    moves,
    expectedTurns,
    rules,
  } = request;
  const { puzzle } = generatePuzzle(request);
  const jumps = listJumps(puzzle);
  expect(puzzle).toMatchObject({ rows, columns, rules: rules ?? {} });
  expect(jumps.filter(({ from, to }) => to < from)).toHaveLength(snakes);
  expect(jumps.filter(({ from, to }) => to > from)).toHaveLength(ladders);
  expect(new Set(puzzle.jumpPairs).size).toBe(2 * jumps.length);
  expect(jumps.filter(({ from }) => from === 1 || from === lastSquare(puzzle))).toEqual([]);
  if (rows > 1) expect(jumps.filter((jump) => rowsCrossed(puzzle, jump) === 0)).toEqual([]);
  expect(analyze(puzzle).traps()).toEqual([]);
  if (moves !== undefined) expect(solve(puzzle).moves).toBe(moves);
  if (expectedTurns !== undefined)
    expectClose(analyze(puzzle).expectedTurns(), expectedTurns, 0.01);
}

describe('generatePuzzle', () => {
  it.each([
    {},
    { moves: 1 },
    { moves: 7 },
    { moves: 16 },
    { expectedTurns: 10 },
    { expectedTurns: 1000 },
    { moves: 3, expectedTurns: 100 },
    { moves: 12, expectedTurns: 35 },
    { expectedTurns: 30, rules: { dice: 2, rollAgainOnHighest: true } },
    { rules: { dice: 4 } },
    { rules: { weights: [0, 1, 0, 1] } },
    { snakes: 25, ladders: 25 },
    { snakes: 0, ladders: 0, moves: 17 },
    { rows: 1, columns: 1, snakes: 0, ladders: 0, moves: 0, expectedTurns: 0 },
    { rows: 2, columns: 2, snakes: 1, ladders: 1 },
    { rows: 1, columns: 40, snakes: 3, ladders: 3, moves: 4 },
    { rows: 40, columns: 1 },
    { rows: 100, columns: 100, snakes: 100, ladders: 100, expectedTurns: 1500 },
  ])('meets %j', (request) => {
    expectMet({ ...request, seed: 1 });
  });

  it('makes a playable board of any size, under any rules, from any seed', () => {
    const request = fc.record({
      rows: fc.integer({ min: 5, max: 12 }),
      columns: fc.integer({ min: 6, max: 12 }),
      snakes: fc.integer({ min: 2, max: 6 }),
      ladders: fc.nat(6),
      seed: fc.integer(),
      rules: fc.record({
        start: fc.constantFrom('FIRST_SQUARE', 'OFF_BOARD'),
        overshoot: fc.constantFrom('STAY', 'BOUNCE', 'WIN'),
        dice: fc.integer({ min: 1, max: 3 }),
      }),
    });
    fc.assert(fc.property(request, expectMet), seeded(150));
  });

  it('spreads jumps of modest length over the board', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { puzzle } = generatePuzzle({ seed });
      const jumps = listJumps(puzzle);
      expect(total(jumps.map((jump) => rowsCrossed(puzzle, jump))) / jumps.length).toBeLessThan(
        3.5,
      );
      expect(new Set(jumps.map(({ from }) => cellOf(puzzle, from).row)).size).toBeGreaterThan(8);
    }
  });

  it.each([
    [{ seed: 1 }, '4e65f011b5081a38'],
    [{ seed: -2147483648, moves: 12 }, '63dcb004e8ef9ee3'],
    [{ seed: 909, moves: 5, expectedTurns: 60 }, 'c294111281a1ba65'],
    [
      { seed: 7, rows: 30, columns: 30, snakes: 40, ladders: 40, expectedTurns: 500 },
      '2986a5de2e46e550',
    ],
  ])('gives the same board for %j for ever', (request, hashStart) => {
    expect(generatePuzzle(request).puzzle.hash.slice(0, 16)).toBe(hashStart);
  });

  it('returns the seed that it chose, and takes null for a default', () => {
    const generated = generatePuzzle();
    const { seed } = generated;
    expect(seed).toBe(seed & 0x7fffffff);
    expect(generatePuzzle({ seed, rows: null, snakes: null, moves: null, rules: null })).toEqual(
      generated,
    );
  });

  const PLAIN = { snakes: 0, ladders: 0 };
  const TINY = { rows: 3, columns: 3, snakes: 1, ladders: 1 };

  it.each([
    [{ ...PLAIN, moves: 16 }, 'moves', 'Found no board with 16 moves; the closest has 17 moves.'],
    [{ ...TINY, moves: 9 }, 'moves', 'Found no board with 9 moves; the closest has 2 moves.'],
    [
      { ...PLAIN, moves: 17, expectedTurns: 33.4 },
      'expectedTurns',
      'Found no board with 17 moves and 33.4 expected turns (within 1%); the closest has 17 moves and 33.048 expected turns.',
    ],
    [
      { ...TINY, snakes: 0, rules: { dice: 2 } },
      'snakes',
      'these dice need 1 snake just before the last square',
    ],
    [
      { rows: 3, columns: 3, snakes: 10, ladders: 9 },
      'snakes',
      'Found 10 snakes and 9 ladders for 9 squares',
    ],
    [
      { rows: 2, columns: 2, snakes: 0, ladders: 2 },
      'ladders',
      'Found no way to fit 0 snakes and 2 ladders',
    ],
    [{ ladders: -1 }, 'ladders', 'ladders is -1; it must be a whole number of at least 0.'],
    [{ moves: 1.5 }, 'moves', 'moves is 1.5'],
    [{ expectedTurns: -3 }, 'expectedTurns', 'expectedTurns is -3'],
    [{ rows: 0 }, 'rows', 'rows is 0'],
    [{ seed: 2 ** 31 }, 'seed', 'from -2,147,483,648 to 2,147,483,647'],
  ])('refuses %j', (request, field, message) => {
    expect(refusalOf(() => generatePuzzle({ seed: 1, ...request }))).toMatchObject({
      code: 'BAD_USER_INPUT',
      problems: [{ path: [field], message: expect.stringContaining(message) }],
    });
  });

  it('refuses a board of over 10,000 squares', () => {
    expect(refusalOf(() => generatePuzzle({ rows: 101, columns: 100 })).code).toBe(
      'LIMIT_EXCEEDED',
    );
  });
});
