import { describe, expect, it } from 'vitest';
import { countShortestGames } from '../../../src/engine/search/count.js';
import { jumpsTaken } from '../../../src/engine/puzzle/move.js';
import { replay } from '../../../src/engine/search/replay.js';
import { solve } from '../../../src/engine/search/search.js';
import { findWarnings } from '../../../src/engine/puzzle/warnings.js';
import { puzzleOf, refusalOf } from '../../support/boards.js';

describe('one roll on a 3 × 3 board', () => {
  // prettier-ignore
  it.each([
    ['STAY takes no jump where the token stays', { overshoot: 'STAY' }, [[7, 2]], 7, 5, { landed: 7, to: 7, jumps: 0 }],
    ['WIN takes no jump from the last square', { overshoot: 'WIN' }, [[9, 2]], 7, 5, { landed: 9, to: 9, jumps: 0 }],
    ['an exact roll takes the jump from the last square', { overshoot: 'WIN' }, [[9, 2]], 7, 2, { landed: 9, to: 2, jumps: 1 }],
    ['BOUNCE walks back, and takes the jump there', { overshoot: 'BOUNCE' }, [[6, 2]], 7, 5, { landed: 6, to: 2, jumps: 1 }],
    ['BOUNCE stops at square 1', { overshoot: 'BOUNCE', faces: 20 }, [], 7, 20, { landed: 1, to: 1, jumps: 0 }],
    ['a jump under the token is not taken', {}, [[1, 8]], 1, 1, { landed: 2, to: 2, jumps: 0 }],
    ['OFF_BOARD can land on square 1', { start: 'OFF_BOARD' }, [[1, 8]], 0, 1, { landed: 1, to: 8, jumps: 1 }],
    ['a cycle is one jump a roll', {}, [[2, 5], [5, 2]], 1, 1, { landed: 2, to: 5, jumps: 1 }],
    ['a chain goes on to a plain square', { chainJumps: true }, [[2, 5], [5, 3], [3, 8]], 1, 1, { landed: 2, to: 8, jumps: 3 }],
    ['a chain ends on the last square', { chainJumps: true }, [[2, 9], [9, 4]], 1, 1, { landed: 2, to: 9, jumps: 1 }],
    ['a chain can begin on the last square', { chainJumps: true }, [[9, 4], [4, 6]], 8, 1, { landed: 9, to: 6, jumps: 2 }],
  ])('%s', (_case, rules, pairs, from, roll, expected) => {
    const puzzle = puzzleOf(3, 3, pairs, rules);
    const [move] = replay(puzzle, [roll], from).path;
    expect({ landed: move.landed, to: move.to, jumps: jumpsTaken(puzzle, move).length }).toEqual(expected);
  });
});

it('has already finished a 1 × 1 board, unless it starts off it', () => {
  expect(solve(puzzleOf(1, 1))).toEqual({ moves: 0, rolls: [], farthestSquare: 1 });
  expect(countShortestGames(puzzleOf(1, 1))).toBe(1n);
  expect(solve(puzzleOf(1, 1, [], { start: 'OFF_BOARD' })).rolls).toEqual([1]);
});

it('cannot finish from the square before the last with two dice', () => {
  expect(solve(puzzleOf(3, 3, [], { dice: 2 }), 8).moves).toBe(-1);
});

it('counts rolls, not turns, under rollAgainOnHighest', () => {
  expect(solve(puzzleOf(10, 10, [], { rollAgainOnHighest: true })).moves).toBe(17);
});

it.each([
  [{}, [6, 0], undefined, ['rolls', 1], 'Roll 2 is 0; these rules can roll 1 to 6.'],
  [{ dice: 2 }, [1], undefined, ['rolls', 0], 'Roll 1 is 1; these rules can roll 2 to 12.'],
  [
    { weights: [1, 0, 1] },
    [2],
    undefined,
    ['rolls', 0],
    'Roll 1 is 2; these rules can roll only 1, 3.',
  ],
  [
    {},
    [6, 2, 1],
    undefined,
    ['rolls', 2],
    'Roll 3 comes after the finish; the game ended after 2 rolls.',
  ],
  [{}, [], 0, ['from'], 'from is 0; it must be a square from 1 to 9.'],
])('under %j refuses the rolls %j from %s', (rules, rolls, from, path, message) => {
  expect(refusalOf(() => replay(puzzleOf(3, 3, [], rules), rolls, from)).problems).toEqual([
    { path, message },
  ]);
});

it.each([
  [[[1, 5]], {}, ['JUMP_ON_START']],
  [[[1, 5]], { start: 'OFF_BOARD' }, []],
  [[[9, 5]], {}, ['JUMP_ON_LAST_SQUARE']],
  [
    [
      [2, 5],
      [5, 7],
    ],
    {},
    ['JUMP_ENDS_ON_JUMP'],
  ],
  [
    [
      [2, 5],
      [5, 7],
    ],
    { chainJumps: true },
    [],
  ],
])('the jumps %j under %j warn of %j', (pairs, rules, codes) => {
  expect(findWarnings(puzzleOf(3, 3, pairs, rules)).map((warning) => warning.code)).toEqual(codes);
});
