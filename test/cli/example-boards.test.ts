import { expect, it } from 'vitest';
import { EXAMPLE_BOARDS } from '../../src/cli/example-boards.js';
import { analyze, replay, solve } from '../../src/index.js';
import { MILTON_BRADLEY_PAIRS, puzzleOf } from '../support/boards.js';

const named = (name) => EXAMPLE_BOARDS.boards.find((board) => board.name === name).puzzle;

function jumpsTaken(puzzle) {
  const { path } = replay(puzzle, solve(puzzle).rolls);
  return path.filter((move) => move.to !== move.landed).map((move) => [move.landed, move.to]);
}

it.each(EXAMPLE_BOARDS.boards)('$name takes the rolls that it says', ({ description, puzzle }) => {
  expect(solve(puzzle).moves).toBe(Number(/(\d+) rolls?/.exec(description)?.[1] ?? -1));
});

it('shows the ideas that the descriptions promise', () => {
  const classic = puzzleOf(10, 10, MILTON_BRADLEY_PAIRS, { start: 'OFF_BOARD' });
  expect(named('Chutes and Ladders').hash).toBe(classic.hash);
  expect(analyze(classic).expectedRolls()).toBeCloseTo(39.2, 1);
  expect(jumpsTaken(named('The helpful snake'))).toContainEqual([33, 19]);
  expect(jumpsTaken(named('The tempting ladder'))).toEqual([[11, 60]]);
  expect(analyze(named('Two dice and a trap')).traps()).toEqual([99]);
});
