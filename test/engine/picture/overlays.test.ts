import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawBoard } from '../../../src/engine/picture/draw.js';
import { squareAnchor } from '../../../src/engine/picture/geometry.js';
import { heatMapOverlay } from '../../../src/engine/picture/heat-map.js';
import { LIGHT } from '../../../src/engine/picture/palette.js';
import { solutionOverlay } from '../../../src/engine/picture/solution.js';
import { replay } from '../../../src/engine/search/replay.js';
import { solve } from '../../../src/engine/search/search.js';
import { anyPuzzle, seeded } from '../../support/arbitraries.js';
import { puzzleOf } from '../../support/boards.js';

const drawSolution = (puzzle) => drawBoard(puzzle, { overlay: 'SOLUTION' });

describe('the solution overlay', () => {
  it('numbers each move on the square where it ends', () => {
    const property = fc.property(anyPuzzle(), (puzzle) => {
      const { path } = replay(puzzle, solve(puzzle).rolls);
      const badges = /<g data-moves.*?<\/g>.*?<\/g>/.exec(drawSolution(puzzle))?.[0] ?? '';
      const places = Array.from(badges.matchAll(/cx="(\d+)" cy="(\d+)"/g), ([, x, y]) => ({
        x: Number(x),
        y: Number(y),
      }));
      expect(places).toEqual(path.map(({ to }) => squareAnchor(puzzle, to)));
      expect(badges.match(/\d+(?=<\/text>)/g) ?? []).toEqual(path.map((_, i) => String(i + 1)));
    });
    fc.assert(property, seeded());
  });

  it('follows the track round its turns, and back from a bounce', () => {
    // Only a 7 can be rolled: out to square 6, back to 4, and up its ladder.
    const rules = { overshoot: 'BOUNCE', weights: [0, 0, 0, 0, 0, 0, 1] };
    expect(drawSolution(puzzleOf(2, 3, [[4, 6]], rules))).toContain(
      'd="M80 180 280 180 280 80 80 80 280 80"',
    );
  });

  it('goes straight to square 1 by a roll that enters the board', () => {
    const rules = { start: 'OFF_BOARD', entryRolls: [6] };
    expect(drawSolution(puzzleOf(1, 7, [], rules))).toContain(
      'd="M80 180 80 180 80 80 80 80M80 80 680 80"',
    );
  });

  it('fades the jumps that the game does not ride', () => {
    // prettier-ignore
    const { isFaded, description } = solutionOverlay(puzzleOf(5, 5, [[3, 24], [9, 2]]), LIGHT);
    expect([isFaded({ from: 3, to: 24 }), isFaded({ from: 9, to: 2 })]).toEqual([false, true]);
    expect(description).toBe('Shortest game: 2 rolls. Roll 2, 1.');
  });

  it('marks where the token is blocked', () => {
    const svg = drawSolution(puzzleOf(3, 3, [[6, 2]], { faces: 1 }));
    expect(svg).toContain('data-blocked="5"');
    expect(svg).toContain('No game can finish. The token never rests beyond square 5.');
  });

  it('says so when the token never gets onto the board', () => {
    const svg = drawSolution(puzzleOf(1, 1, [], { start: 'OFF_BOARD', dice: 2 }));
    expect(svg).toContain('The token never gets onto the board.');
  });
});

describe('the heat map', () => {
  it('shades and labels each square that a token rests on', () => {
    // Half of all games rest on square 3, and take two rolls on average to leave it.
    const { paintOf, noteOf } = heatMapOverlay(puzzleOf(1, 4, [[2, 4]], { faces: 2 }), LIGHT);
    expect([1, 2, 3, 4].map(noteOf)).toEqual(['1', undefined, '1', undefined]);
    const [hottest, none] = [LIGHT.heat.at(-1), LIGHT.unvisited];
    expect([1, 2, 3, 4].map(paintOf)).toEqual([hottest, none, hottest, none]);
  });

  it('sets traps apart from the scale', () => {
    const layers = heatMapOverlay(puzzleOf(5, 5, [], { dice: 2 }), LIGHT);
    expect([layers.paintOf(24), layers.noteOf(24)]).toEqual([LIGHT.alarm, '∞']);
    expect(layers.caption.legend.keys.map(({ label }) => label)).toContain('∞ (trap)');
    expect(layers.description).toContain('trapped for ever on 1 square.');
  });

  /** Five squares in every six are snakes to the start. */
  const cruelBoard = (side) => {
    const squares = Array.from({ length: side * side - 2 }, (_, index) => index + 2);
    const snakes = squares.filter((square) => square % 6 !== 1).map((square) => [square, 1]);
    return puzzleOf(side, side, snakes);
  };

  it('spreads visits of very different sizes over every shade', () => {
    const { paintOf, caption } = heatMapOverlay(cruelBoard(31), LIGHT);
    const paints = Array.from({ length: 160 }, (_, index) => paintOf(6 * index + 1));
    expect(new Set(paints)).toEqual(new Set(LIGHT.heat));
    expect(caption.heading).toContain('logarithmic');
  });

  it('gives the top shade to visits too many to count', () => {
    const { paintOf, noteOf, caption } = heatMapOverlay(cruelBoard(55), LIGHT);
    expect([paintOf(1), noteOf(1)]).toEqual([LIGHT.heat.at(-1), '>1e308']);
    expect(caption.legend.bounds.at(-1)).toBe('more');
  });
});
