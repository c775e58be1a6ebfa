import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../../src/engine/analysis/analyze.js';
import { makePuzzle } from '../../../src/engine/puzzle/make-puzzle.js';
import { listJumps } from '../../../src/engine/puzzle/puzzle.js';
import { anyPuzzle, seeded } from '../../support/arbitraries.js';
import { puzzleOf } from '../../support/boards.js';
import { exactGame } from './exact.js';
import { cruelBoard, expectClose, miltonBradley, total } from './support.js';

const toNumber = (fraction) => fraction && fraction.toNumber();

function expectExactMeans(puzzle) {
  const [analysis, exact] = [analyze(puzzle), exactGame(puzzle)];
  expect(analysis.squares()).toEqual(exact.squares);
  expect(analysis.traps()).toEqual(exact.traps);
  expectClose(analysis.finishProbability(), toNumber(exact.finishProbability()));
  expectClose(analysis.expectedTurns(), toNumber(exact.turns()));
  expectClose(analysis.expectedRollsLeft(), exact.rollsLeft().map(toNumber));
  expectClose(analysis.expectedVisits(), exact.visits().map(toNumber));
  expectClose(analysis.expectedUses(), exact.uses().map(toNumber));

  const [variance, deviation] = [toNumber(exact.variance()), analysis.standardDeviation()];
  if (variance === 0) expect(deviation).toBeLessThanOrEqual(1e-14 * analysis.expectedTurns());
  else expectClose(deviation, variance && Math.sqrt(variance));
}

function expectExactRemovals(puzzle) {
  const jumps = listJumps(puzzle);
  const turns = exactGame(puzzle).turns();
  const found = analyze(puzzle).turnsAddedIfRemoved();
  expect(found).toHaveLength(jumps.length);
  found.forEach((added, index) => {
    const without =
      turns && exactGame(makePuzzle({ jumps: jumps.toSpliced(index, 1) }, puzzle)).turns();
    expect(added === null).toBe(without === null);
    if (without === null) return;
    const longer = Math.max(turns.toNumber(), without.toNumber());
    expect(Math.abs(added - without.minus(turns).toNumber())).toBeLessThanOrEqual(1e-11 * longer);
  });
}

const CRUEL_BOARDS = {
  'every square sliding back 5': cruelBoard(5, 6),
  'the same, bouncing and rolling again': cruelBoard(4, 6, {
    overshoot: 'BOUNCE',
    rollAgainOnHighest: true,
  }),
  'the same, with a 6 once in a billion rolls': cruelBoard(3, 5, {
    weights: [1, 1, 1, 1, 1, 1e-9],
  }),
  'a die that nearly always rolls 1': puzzleOf(5, 6, [[9, 20]], { weights: [1, 1e-9] }),
  'a rare fall into a long wait': puzzleOf(
    3,
    4,
    [
      [3, 6],
      [7, 6],
      [2, 10],
    ],
    { weights: [1, 1e-9] },
  ),
  'a trap that nearly every game enters': puzzleOf(3, 4, [[3, 11]], {
    dice: 2,
    weights: [1, 1e-9],
  }),
};

describe('against exact rational arithmetic', () => {
  it('has the means of any small board', () => {
    fc.assert(fc.property(anyPuzzle(4), expectExactMeans), seeded(150));
  });

  it('has the effect of removing each jump from any small board', () => {
    fc.assert(fc.property(anyPuzzle(4), expectExactRemovals), seeded(150));
  });

  it('has the distribution of any small board', () => {
    const expectExact = (puzzle) =>
      expectClose(analyze(puzzle).distribution(4), exactGame(puzzle).distribution(4).map(toNumber));
    fc.assert(fc.property(anyPuzzle(4), expectExact), seeded(150));
  });

  it.each(Object.entries(CRUEL_BOARDS))('keeps its digits with %s', (_, puzzle) => {
    expectExactMeans(puzzle);
    expectExactRemovals(puzzle);
  });

  it('has the mean of a classic board', () => {
    const puzzle = miltonBradley({ rollAgainOnHighest: true });
    expectClose(analyze(puzzle).expectedTurns(), exactGame(puzzle).turns().toNumber(), 1e-14);
  });
});

describe('on larger boards', () => {
  it('has a mean near 1.7e266 when every square of 20 × 20 slides back 5', () => {
    // A 6 gains a square and a roll of 1 to 4 loses some, so the mean time to gain each square
    // follows from those below it: six rolls, and the way back up after four of them.
    const toGain = [];
    for (let square = 1; square <= 394; square++) {
      const regain = [1, 2, 3, 4].flatMap((lost) => toGain.slice(-lost));
      toGain.push(6 + total(regain));
    }
    const analysis = analyze(cruelBoard(20, 20));
    expectClose(analysis.expectedRolls(), total(toGain));
    expectClose(analysis.expectedRolls(), 1.7e266, 0.01);
    expectClose(analysis.standardDeviation(), analysis.expectedRolls());
  });

  it('keeps the digits of a spread that is tiny beside the mean', () => {
    // Each of the 9,998 rolls before the last saves a turn once in a billion times.
    const analysis = analyze(puzzleOf(100, 100, [], { weights: [1, 1e-9], overshoot: 'WIN' }));
    expectClose(analysis.standardDeviation(), Math.sqrt(9998e-9), 1e-8);
  });
});
