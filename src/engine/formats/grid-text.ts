// What the two writers of grids share.
import { cellOf, PLAIN } from '../puzzle/grid.js';
import { jumpCount, lastSquare, type Puzzle } from '../puzzle/puzzle.js';

const PLAIN_CELL = `${PLAIN},`;

/** Each row's cells with commas between, top row first. A run of plain squares is copied whole. */
export function rowTexts(puzzle: Puzzle): string[] {
  const { rows, columns, jumpPairs } = puzzle;
  const finish = (start: string, filled: number): string =>
    (start + PLAIN_CELL.repeat(columns - filled)).slice(0, -1);
  const texts = new Array<string>(rows).fill(finish('', 0));

  // The jumps are in order of square, so those of a row lie together.
  for (let i = 0; i < jumpPairs.length;) {
    const { row } = cellOf(puzzle, jumpPairs[i]!);
    const cells: { column: number; to: number }[] = [];
    for (const rowEnd = (rows - row) * columns; jumpPairs[i]! <= rowEnd; i += 2) {
      cells.push({ column: cellOf(puzzle, jumpPairs[i]!).column, to: jumpPairs[i + 1]! });
    }
    if (cells[0]!.column > cells.at(-1)!.column) cells.reverse();
    let [text, filled] = ['', 0];
    for (const { column, to } of cells) {
      text += `${PLAIN_CELL.repeat(column - filled)}${to},`;
      filled = column + 1;
    }
    texts[row] = finish(text, filled);
  }
  return texts;
}

/** Two columns without a plain square read as a list of jumps, unless they are called a grid. */
export function looksLikePairs(puzzle: Puzzle): boolean {
  return puzzle.columns === 2 && jumpCount(puzzle) === lastSquare(puzzle);
}
