import { parseBoards } from '../../../src/engine/formats/parse.js';
import { listJumps } from '../../../src/engine/puzzle/puzzle.js';
import { refusalOf } from '../../support/boards.js';

/** A layout on one line: "3x3 2>8 7>4". */
export const sketch = (puzzle) =>
  [
    `${puzzle.rows}x${puzzle.columns}`,
    ...listJumps(puzzle).map(({ from, to }) => `${from}>${to}`),
  ].join(' ');

/** The layouts in a text, parted by " | ". */
export const read = (text, options = {}) =>
  parseBoards(text, options)
    .boards.map(({ puzzle }) => sketch(puzzle))
    .join(' | ');

export const refusal = (text, options = {}) => refusalOf(() => parseBoards(text, options));

/** What most of the grids here spell: [[-1,-1,-1],[4,-1,-1],[-1,8,-1]], and its two jumps. */
export const SMALL = '3x3 2>8 6>4';
export const SMALL_MATRIX = '[[-1,-1,-1],[4,-1,-1],[-1,8,-1]]';
export const SMALL_CSV = '-1,-1,-1\n4,-1,-1\n-1,8,-1';

/** What most of the lists here spell. */
export const TWO_JUMPS = '10x10 4>14 17>7';
export const FOUR_JUMPS = '10x10 4>14 17>7 28>84 95>75';
