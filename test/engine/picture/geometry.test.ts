import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawBoard } from '../../../src/engine/picture/draw.js';
import { CELL_SIZE, pictureFrame, squareCenter } from '../../../src/engine/picture/geometry.js';
import { lastSquare, startSquare } from '../../../src/engine/puzzle/puzzle.js';
import { anyPuzzle, seeded } from '../../support/arbitraries.js';
import { puzzleOf } from '../../support/boards.js';

describe('geometry', () => {
  it.each([
    [0, 74, 274],
    [1, 74, 174],
    [3, 274, 174],
    [4, 274, 74],
    [6, 74, 74],
  ])('centres square %i of a 2 × 3 board on %i, %i', (square, x, y) => {
    expect(squareCenter(puzzleOf(2, 3, [], { start: 'OFF_BOARD' }), square)).toEqual({ x, y });
  });

  it('gives the viewBox of the picture, with every square inside it', () => {
    const property = fc.property(anyPuzzle(), (puzzle) => {
      const { width, height } = pictureFrame(puzzle);
      expect(drawBoard(puzzle)).toContain(`viewBox="0 0 ${width} ${height}"`);
      for (let square = startSquare(puzzle); square <= lastSquare(puzzle); square++) {
        const { x, y } = squareCenter(puzzle, square);
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(CELL_SIZE / 2);
      }
    });
    fc.assert(property, seeded(50));
  });
});
