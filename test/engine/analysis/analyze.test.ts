import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze, checkAnalyzable, TOO_LARGE } from '../../../src/engine/analysis/analyze.js';
import { solve } from '../../../src/engine/search/search.js';
import { anyPuzzle, seeded } from '../../support/arbitraries.js';
import { puzzleOf, refusalOf } from '../../support/boards.js';
import { cruelBoard, expectClose, miltonBradley, total } from './support.js';

const NAMES = Object.keys(analyze(puzzleOf(1, 1)));
const ARGUMENTS = { quantile: 0.5, distribution: 3 };
const figuresOf = (analysis, names = NAMES) =>
  Object.fromEntries(names.map((name) => [name, analysis[name](ARGUMENTS[name])]));

describe('published figures for the Milton Bradley board', () => {
  it('has the mean of Althoen, King and Schilling (1993)', () => {
    expectClose(analyze(miltonBradley()).expectedTurns(), 39.225122308234916, 1e-14);
  });

  it('has the mean with 15 faces of Cheteyan, Hengeveld and Jones (2011)', () => {
    expect(analyze(miltonBradley({ faces: 15 })).expectedTurns()).toBeCloseTo(25.81, 2);
  });

  it('has the distribution of VanderPlas (2017)', () => {
    const analysis = analyze(miltonBradley());
    expect([analysis.mode(), analysis.quantile(0.5), analysis.quantile(0.975)]).toEqual([
      22, 32, 106,
    ]);
    expectClose(analysis.distribution(7), [0, 0, 0, 0, 0, 0, 0.0015110596707818924], 1e-14);
  });
});

describe('boards at the edges', () => {
  it('counts a 1 × 1 board as finished', () => {
    expect(figuresOf(analyze(puzzleOf(1, 1)))).toEqual({
      finishProbability: 1,
      traps: [],
      expectedRolls: 0,
      expectedTurns: 0,
      standardDeviation: 0,
      mode: 0,
      quantile: 0,
      distribution: [0, 0, 0],
      winOdds: [1, 0],
      expectedUses: [],
      turnsAddedIfRemoved: [],
      squares: [],
      expectedVisits: [],
      expectedRollsLeft: [],
    });
  });

  it('gives null for what is infinite on an unsolvable board, and keeps what is finite', () => {
    expect(
      figuresOf(
        analyze(
          puzzleOf(
            1,
            6,
            [
              [2, 3],
              [5, 3],
            ],
            { faces: 1 },
          ),
        ),
      ),
    ).toEqual({
      finishProbability: 0,
      traps: [1, 3, 4],
      expectedRolls: null,
      expectedTurns: null,
      standardDeviation: null,
      mode: null,
      quantile: null,
      distribution: [0, 0, 0],
      winOdds: [0, 0],
      expectedUses: [1, null],
      turnsAddedIfRemoved: [null, null],
      squares: [1, 3, 4],
      expectedVisits: [1, null, null],
      expectedRollsLeft: [null, null, null],
    });
  });

  it('tells solvable from always finishing', () => {
    const analysis = analyze(miltonBradley({ dice: 2 }));
    expect(analysis.traps()).toEqual([99]);
    expect(analysis.expectedTurns()).toBeNull();
    expectClose(total(analysis.distribution(1000)), analysis.finishProbability());
  });

  it('counts every jump that a chain rides', () => {
    const usesUnder = (chainJumps) =>
      analyze(
        puzzleOf(
          1,
          7,
          [
            [2, 4],
            [4, 6],
          ],
          { faces: 1, chainJumps },
        ),
      ).expectedUses();
    expect([usesUnder(true), usesUnder(false)]).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });

  it('gives null for removing the only ladder over a wall', () => {
    const analysis = analyze(
      puzzleOf(
        1,
        6,
        [
          [2, 5],
          [4, 1],
        ],
        { faces: 1 },
      ),
    );
    expect(analysis.turnsAddedIfRemoved()).toEqual([null, 0]);
  });
});

describe('on any board', () => {
  const tame = anyPuzzle(6).filter((puzzle) => {
    const visits = analyze(puzzle).expectedVisits();
    return total(visits) < 100;
  });

  it('the figures agree with each other and with the search', () => {
    const check = (puzzle) => {
      const analysis = analyze(puzzle);
      const { moves } = solve(puzzle);
      expect(analysis.finishProbability() > 0).toBe(moves >= 0);
      if (moves <= 0) return;
      const chances = analysis.distribution(5000);
      const [mode, median] = [analysis.mode(), analysis.quantile(total(chances) * 0.4999)];
      expectClose(total(chances), analysis.finishProbability(), 1e-9);
      expectClose(chances[mode - 1], Math.max(...chances));
      expect(total(chances.slice(0, median))).toBeGreaterThan(total(chances) * 0.4999);
      expect(total(chances.slice(0, median - 1))).toBeLessThan(total(chances) * 0.4999);
      expectClose(total(analysis.winOdds(3)), 1 - (1 - total(chances)) ** 3, 1e-9);
      if (!puzzle.rules.rollAgainOnHighest) expect(chances.findIndex(Boolean) + 1).toBe(moves);
      if (analysis.traps().length > 0) return;
      expectClose(
        total(chances.map((chance, i) => chance * (i + 1))),
        analysis.expectedTurns(),
        1e-9,
      );
      expectClose(total(analysis.expectedVisits()), analysis.expectedRolls());
      expectClose(total(analysis.winOdds(16)), 1);
    };
    fc.assert(fc.property(tame, check), seeded(120));
  });

  it('the figures are plain JSON, whatever order they are asked for in', () => {
    const order = fc.shuffledSubarray(NAMES, { minLength: NAMES.length });
    const check = (puzzle, names) => {
      const stored = JSON.parse(JSON.stringify(figuresOf(analyze(puzzle))));
      expect(figuresOf(analyze(puzzle), names)).toStrictEqual(stored);
    };
    fc.assert(fc.property(tame, order, check), seeded(100));
  });
});

describe('limits', () => {
  it('refuses a board of over 10,000 squares', () => {
    expect(checkAnalyzable({ rows: 100, columns: 100 })).toBeUndefined();
    expect(refusalOf(() => analyze(puzzleOf(100, 101)))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: 'The number of squares to analyse is 10,100; the limit is 10,000.',
    });
  });

  it.each([
    ['quantile', 0, 'p'],
    ['quantile', 1, 'p'],
    ['quantile', NaN, 'p'],
    ['distribution', 0, 'turns'],
    ['winOdds', 0, 'players'],
  ])('refuses %s(%d) as bad input', (name, argument, field) => {
    expect(refusalOf(() => analyze(miltonBradley())[name](argument))).toMatchObject({
      code: 'BAD_USER_INPUT',
      problems: [{ path: [field] }],
    });
  });

  it.each([
    ['distribution', 10_000],
    ['winOdds', 16],
  ])('gives %s up to %d', (name, limit) => {
    const analysis = analyze(miltonBradley());
    expect(analysis[name](limit)).toHaveLength(limit);
    expect(refusalOf(() => analysis[name](limit + 1)).code).toBe('LIMIT_EXCEEDED');
  });

  it('refuses a figure too large for a Float, and that figure alone', () => {
    const analysis = analyze(cruelBoard(25, 25));
    for (const name of [
      'expectedRolls',
      'expectedTurns',
      'standardDeviation',
      'turnsAddedIfRemoved',
    ]) {
      expect(refusalOf(() => analysis[name]()).message).toMatch(/too large for a Float/);
    }
    expect(analysis.finishProbability()).toBe(1);
    expect(new Set(analysis.expectedRollsLeft())).toEqual(new Set([TOO_LARGE]));
    expect(analysis.expectedVisits()[0]).toBe(TOO_LARGE);
    // Only a 6 finishes from the highest square, and only from there.
    expectClose(analysis.expectedVisits().at(-1), 6);
  });

  it('refuses a board with too many snakes across one square, but still finds its traps', () => {
    const snakes = Array.from({ length: 4000 }, (_, i) => [2 * i + 2, 1]);
    const analysis = analyze(puzzleOf(100, 100, snakes));
    expect(refusalOf(() => analysis.expectedRolls()).message).toBe(
      '4,000 snakes pass one square of this board; at its size the limit for analysis is 1,600.',
    );
    expect(analysis.traps()).toEqual([]);
  });

  it('refuses to remove each of too many jumps', () => {
    const ladders = Array.from({ length: 4000 }, (_, i) => [2 * i + 2, 2 * i + 3]);
    const analysis = analyze(puzzleOf(100, 100, ladders, { faces: 20 }));
    expect(refusalOf(() => analysis.turnsAddedIfRemoved()).message).toMatch(
      /^Removing each of 4,000 jumps in turn is past the work budget/,
    );
  });
});
