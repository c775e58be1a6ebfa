import { expect, it } from 'vitest';
import { analyze } from '../../../src/engine/analysis/analyze.js';
import { Random } from '../../../src/engine/generator/random.js';
import { jumpsTaken } from '../../../src/engine/puzzle/move.js';
import { Transition } from '../../../src/engine/puzzle/transition.js';
import { lastSquare, listJumps, startSquare } from '../../../src/engine/puzzle/puzzle.js';
import { puzzleOf } from '../../support/boards.js';
import { total } from './support.js';

const GAMES = 6000;

// Two jumps end where others start, and snakes start on the last square and the one before it.
// prettier-ignore
const PAIRS = [[1, 9], [4, 12], [12, 21], [17, 4], [20, 33], [27, 8], [30, 36], [35, 22], [36, 25]];

/** Plays with dice rolled one by one, as a person would. */
function simulate(puzzle) {
  const { dice, faces, weights, rollAgainOnHighest } = puzzle.rules;
  const bag = (weights ?? Array(faces).fill(1)).flatMap((weight, i) =>
    Array(4 * weight).fill(i + 1),
  );
  const [random, transition, last] = [new Random(909), new Transition(puzzle), lastSquare(puzzle)];
  return Array.from({ length: GAMES }, () => {
    const game = { rolls: 0, turns: 0, rides: [] };
    for (let square = startSquare(puzzle); square !== last; game.rolls++) {
      let roll = 0;
      for (let die = 0; die < dice; die++) roll += random.pick(bag);
      const move = transition.move(square, roll);
      game.rides.push(...jumpsTaken(puzzle, move));
      square = move.to;
      if (!rollAgainOnHighest || roll !== dice * faces || square === last) game.turns++;
    }
    return game;
  });
}

/** The mean of the samples is within four standard errors, or rounding if they are all equal. */
function expectMean(samples, wanted) {
  const mean = total(samples) / samples.length;
  const error = Math.sqrt(total(samples.map((sample) => (sample - mean) ** 2))) / samples.length;
  expect(Math.abs(mean - wanted)).toBeLessThanOrEqual(4 * error + 1e-12);
}

it.each([
  {},
  { start: 'OFF_BOARD' },
  { overshoot: 'BOUNCE' },
  { overshoot: 'WIN' },
  { chainJumps: true },
  { dice: 2 },
  { faces: 10 },
  { weights: [1, 0, 2, 4] },
  { rollAgainOnHighest: true },
  {
    start: 'OFF_BOARD',
    overshoot: 'BOUNCE',
    chainJumps: true,
    dice: 2,
    faces: 2,
    rollAgainOnHighest: true,
  },
])('agrees with a simulation under %j', (rules) => {
  const puzzle = puzzleOf(6, 6, PAIRS, rules);
  const analysis = analyze(puzzle);
  const games = simulate(puzzle);
  const turns = games.map((game) => game.turns);
  const mean = analysis.expectedTurns();
  const median = analysis.quantile(0.5);

  expectMean(
    games.map((game) => game.rolls),
    analysis.expectedRolls(),
  );
  expectMean(turns, mean);
  expectMean(
    turns.map((length) => (length - mean) ** 2),
    analysis.standardDeviation() ** 2,
  );
  expectMean(
    turns.map((length) => Number(length <= median)),
    total(analysis.distribution(median)),
  );

  const firstSeatWins = turns.slice(GAMES / 2).map((length, i) => Number(length <= turns[i]));
  expectMean(firstSeatWins, analysis.winOdds()[0]);

  const uses = analysis.expectedUses();
  listJumps(puzzle).forEach(({ from }, index) => {
    expectMean(
      games.map(({ rides }) => rides.filter((jump) => jump.from === from).length),
      uses[index],
    );
  });
});
