import { describe, expect, it } from 'vitest';
import { analyze } from '../../../src/engine/analysis/analyze.js';
import { puzzleOf, refusalOf } from '../../support/boards.js';
import { cruelBoard, expectClose, miltonBradley } from './support.js';

/** Waits on square 1 for a roll of 1. */
const waiting = (rules) => analyze(puzzleOf(1, 2, [], rules));

describe('quantile', () => {
  it('counts a share that is met exactly', () => {
    const coin = waiting({ faces: 2 });
    expect([0.5, 0.500001, 0.75, 0.875].map((p) => coin.quantile(p))).toEqual([1, 2, 2, 3]);
    expect(analyze(puzzleOf(1, 5, [], { overshoot: 'WIN' })).quantile(0.5)).toBe(1);
  });

  it('keeps its digits at both ends', () => {
    expect(waiting({ faces: 2 }).quantile(1 - 2 ** -53)).toBe(53);
    expect(analyze(miltonBradley()).quantile(1e-300)).toBe(7);
  });

  it('reaches the share that finishes only when those games have a longest', () => {
    // Square 2 leads to the finish, and square 3 into a pen between 4 and 6.
    const pen = [
      [3, 4],
      [5, 4],
      [6, 4],
    ];
    const atOnce = analyze(puzzleOf(1, 9, [[2, 9], ...pen], { faces: 2 }));
    expect([atOnce.quantile(0.5), atOnce.quantile(0.51)]).toEqual([1, null]);
    const afterAnyWait = analyze(puzzleOf(1, 9, [[2, 8], ...pen], { faces: 2 }));
    expect([afterAnyWait.quantile(0.49), afterAnyWait.quantile(0.5)]).toEqual([7, null]);
  });
});

describe('mode', () => {
  it('is the least of equally likely lengths', () => {
    expect(analyze(puzzleOf(1, 3, [], { faces: 2, overshoot: 'WIN' })).mode()).toBe(1);
  });

  it('is found without playing out a very long tail', () => {
    const analysis = waiting({ weights: [1e-9, 1] });
    expectClose(analysis.expectedTurns(), 1e9 + 1);
    expect(analysis.mode()).toBe(1);
  });
});

describe('winOdds', () => {
  it('favours each seat over the next', () => {
    expectClose(waiting({}).winOdds(), [6 / 11, 5 / 11]);
    expectClose(waiting({ faces: 2 }).winOdds(3), [4 / 7, 2 / 7, 1 / 7]);
  });

  it('gives every game to the first seat when all are as long', () => {
    expect(analyze(puzzleOf(3, 3, [], { faces: 1 })).winOdds(3)).toEqual([1, 0, 0]);
  });

  describe('of games that outlast the work budget', () => {
    // Either roll takes a ladder to a square that waits for a roll of 1, which has chance p. The
    // board's size only makes a turn dear, so that the budget covers under 20,000.
    const p = 1e-4;
    const ladders = [
      [2, 9_999],
      [3, 9_999],
    ];
    const weights = [p, 1 - p];

    it('sums their tail', () => {
      const analysis = analyze(puzzleOf(100, 100, ladders, { weights }));
      expectClose(analysis.winOdds(), [1 / (2 - p), (1 - p) / (2 - p)], 1e-10);
    });

    it('counts those that a trap takes meanwhile', () => {
      // Now the token waits at the start: a 1 finishes, a 2 slides back, and a 3 leads into a pen.
      const pen = [
        [2, 10_000],
        [3, 1],
        [5, 4],
        [6, 4],
        [7, 4],
      ];
      const analysis = analyze(puzzleOf(100, 100, pen, { weights: [p, 1 - 2 * p, p] }));
      // Both finish on the same turn with this chance, and the first seat takes those games.
      const tie = p ** 2 / (1 - (1 - 2 * p) ** 2);
      expectClose(analysis.winOdds(), [(0.75 + tie) / 2, (0.75 - tie) / 2], 1e-10);
    });
  });

  it('is the chance of finishing for a lone player', () => {
    const analysis = analyze(miltonBradley({ dice: 2 }));
    expect(analysis.winOdds(1)).toEqual([analysis.finishProbability()]);
  });
});

describe('rollAgainOnHighest', () => {
  it('rolls again after a highest roll that leaves the token where it is', () => {
    const analysis = waiting({ rollAgainOnHighest: true });
    expectClose([analysis.expectedRolls(), analysis.expectedTurns()], [6, 5]);
    expectClose(analysis.distribution(2), [1 / 5, 4 / 25]);
  });

  it('ends the turn on a highest roll that finishes', () => {
    const analysis = analyze(puzzleOf(1, 2, [], { overshoot: 'WIN', rollAgainOnHighest: true }));
    expectClose([analysis.expectedTurns(), ...analysis.distribution(2)], [1, 1, 0]);
  });

  it('changes nothing when the highest total cannot be rolled', () => {
    const turnsUnder = (rollAgainOnHighest) =>
      analyze(miltonBradley({ weights: [1, 1, 1, 0], rollAgainOnHighest })).expectedTurns();
    expect(turnsUnder(true)).toBe(turnsUnder(false));
  });
});

describe('the work budget', () => {
  it.each([
    ['mode', undefined],
    ['quantile', 0.5],
    ['winOdds', 2],
  ])('refuses %s on a cruel board, whatever was asked before', (name, argument) => {
    const [fresh, used] = [analyze(cruelBoard(20, 20)), analyze(cruelBoard(20, 20))];
    used.distribution(10_000);
    const refusal = refusalOf(() => fresh[name](argument));
    expect(refusal.code).toBe('LIMIT_EXCEEDED');
    expect(refusal.message).toMatch(
      /past the work budget of [\d,]+ steps; .* covers [\d,]+ turns\.$/,
    );
    expect(refusalOf(() => used[name](argument)).message).toBe(refusal.message);
  });

  it('still finds a quantile that takes many turns', () => {
    const turns = Math.ceil(Math.log(0.5) / Math.log1p(-1e-5 / (1 + 1e-5)));
    expect(waiting({ weights: [1e-5, 1] }).quantile(0.5)).toBe(turns);
  });

  it('covers fewer turns with many dice on a large board', () => {
    const analysis = analyze(puzzleOf(100, 100, [], { dice: 4, faces: 100, overshoot: 'WIN' }));
    expect(refusalOf(() => analysis.distribution(10_000)).code).toBe('LIMIT_EXCEEDED');
    expect(analysis.distribution(25).findIndex(Boolean) + 1).toBe(25);
  });
});
