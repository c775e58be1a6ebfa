import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countShortestGames } from '../../../src/engine/search/count.js';
import { toGrid } from '../../../src/engine/puzzle/grid.js';
import { makePuzzle } from '../../../src/engine/puzzle/make-puzzle.js';
import { jumpsTaken } from '../../../src/engine/puzzle/move.js';
import { lastSquare, startSquare } from '../../../src/engine/puzzle/puzzle.js';
import { replay } from '../../../src/engine/search/replay.js';
import { solve } from '../../../src/engine/search/search.js';
import { anyLayout, anyPuzzle, seeded } from '../../support/arbitraries.js';
import { LEETCODE_GRID, MILTON_BRADLEY_PAIRS, puzzleOf } from '../../support/boards.js';
import { byFlattening, byRowAndColumn } from './references.js';

const movesOn = (grid) => solve(makePuzzle({ grid })).moves;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

describe('known answers', () => {
  // prettier-ignore
  it.each([
    ['LeetCode 909, example 1', LEETCODE_GRID, 4],
    ['LeetCode 909, example 2', [[-1, -1], [-1, 3]], 1],
    ['LeetCode-Feedback report 2904', [[-1, -1, 19, 10, -1], [2, -1, -1, 6, -1], [-1, 17, -1, 19, -1], [25, -1, 20, -1, -1], [-1, -1, -1, -1, 15]], 2],
  ])('%s', (_source, grid, moves) => {
    expect(movesOn(grid)).toBe(moves);
  });

  it('finishes the Milton Bradley board in 7 (VanderPlas, 2017)', () => {
    expect(solve(puzzleOf(10, 10, MILTON_BRADLEY_PAIRS, { start: 'OFF_BOARD' })).moves).toBe(7);
  });
});

describe('the mistakes that solutions commonly make', () => {
  it('takes one jump in a roll, not two', () => {
    const pairs = [
      [2, 20],
      [20, 36],
    ];
    expect(solve(puzzleOf(6, 6, pairs)).moves).toBe(4);
    expect(solve(puzzleOf(6, 6, pairs, { chainJumps: true })).moves).toBe(1);
  });

  it('reads every other row from the right', () => {
    // The 16 is on square 5. Read from the left it would be on 8, out of the first roll's reach.
    expect(
      movesOn([
        [-1, -1, -1, -1],
        [-1, -1, -1, -1],
        [-1, -1, -1, 16],
        [-1, -1, -1, -1],
      ]),
    ).toBe(1);
  });

  it('finishes at the top right when the rows are odd in number', () => {
    expect(
      movesOn([
        [1, -1, -1],
        [-1, -1, -1],
        [-1, -1, -1],
      ]),
    ).toBe(2);
    expect(
      movesOn([
        [-1, -1, 1],
        [-1, -1, -1],
        [-1, -1, -1],
      ]),
    ).toBe(-1);
  });

  it('can rest on a square whose jump it has already taken', () => {
    // Landing on 7 slides to 1, but the ladder from 2 rests there, and only 7 reaches 13.
    const wall = range(3, 12).map((square) => [square, 1]);
    expect(solve(puzzleOf(1, 13, [[2, 7], ...wall])).rolls).toEqual([1, 6]);
  });

  it('wins by a ladder to the last square', () => {
    expect(solve(puzzleOf(10, 10, [[3, 100]]))).toEqual({
      moves: 1,
      rolls: [2],
      farthestSquare: 100,
    });
  });

  it('has no cap on depth', () => {
    // Every square slides back 5, so the token gains one square a move.
    expect(
      solve(
        puzzleOf(
          20,
          20,
          range(6, 399).map((square) => [square, square - 5]),
        ),
      ).moves,
    ).toBe(391);
    expect(
      solve(
        puzzleOf(
          20,
          20,
          range(2, 399).map((square) => [square, Math.max(1, square - 5)]),
        ),
      ).moves,
    ).toBe(394);
  });

  it('ends on an unreachable board', () => {
    expect(
      movesOn([
        [1, 1, -1],
        [1, 1, 1],
        [-1, 1, 1],
      ]),
    ).toBe(-1);
    const walled = puzzleOf(
      10,
      10,
      range(50, 55).map((square) => [square, 3]),
    );
    expect(solve(walled)).toEqual({ moves: -1, rolls: [], farthestSquare: 49 });
  });

  it('takes a snake when that is shorter', () => {
    const puzzle = puzzleOf(10, 10, [
      [2, 60],
      [61, 40],
      [41, 100],
    ]);
    expect(replay(puzzle, solve(puzzle).rolls).path.map((move) => move.to)).toEqual([60, 40, 100]);
  });
});

describe('beside plain searches', () => {
  it("agrees with both under LeetCode 909's rules", () => {
    fc.assert(
      fc.property(anyLayout(12), (layout) => {
        const puzzle = makePuzzle(layout);
        const grid = toGrid(puzzle);
        const { moves } = solve(puzzle);
        expect([byRowAndColumn(grid), byFlattening(grid, puzzle.rules, 1).moves]).toEqual([
          moves,
          moves,
        ]);
      }),
      seeded(1_000),
    );
  });

  it('agrees under any rules and from any square, and its path replays to the finish', () => {
    fc.assert(
      fc.property(anyPuzzle(), fc.nat(), fc.boolean(), (puzzle, pick, hinted) => {
        const start = startSquare(puzzle);
        const from = hinted ? start + (pick % (lastSquare(puzzle) - start + 1)) : start;
        const { moves, games, farthestSquare, rest } = byFlattening(
          toGrid(puzzle),
          puzzle.rules,
          from,
        );
        const solution = solve(puzzle, from);
        expect(solution).toMatchObject({ moves, farthestSquare });
        expect(countShortestGames(puzzle, from)).toBe(games);

        const { path, finished } = replay(puzzle, solution.rolls, from);
        expect([path.length, finished]).toEqual([Math.max(moves, 0), moves >= 0]);
        for (const move of path) {
          expect(move.to).toBe(rest(move.from, move.roll));
          expect(jumpsTaken(puzzle, move).at(-1)?.to ?? move.landed).toBe(move.to);
        }
      }),
      seeded(3_000),
    );
  });
});

describe('a million squares', () => {
  it.each([
    [1_000, 1_000, {}, 166_667],
    [1, 1_000_000, { faces: 1 }, 999_999],
    [1_000_000, 1, { dice: 2, overshoot: 'BOUNCE' }, 83_334],
  ])('%i × %i under %j', (rows, columns, rules, moves) => {
    expect(solve(puzzleOf(rows, columns, [], rules)).moves).toBe(moves);
  });

  it('follows one chain through all of them', () => {
    const chain = range(2, 999_999).map((square) => [square, square + 1]);
    expect(solve(puzzleOf(1_000, 1_000, chain, { chainJumps: true })).moves).toBe(1);
  });
});
