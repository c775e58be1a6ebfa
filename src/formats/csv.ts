import { PLAIN, toGrid } from '../puzzle/grid.js';
import type { Puzzle, Size } from '../puzzle/puzzle.js';
import { addRow, Fault, newDraft, quote, type Draft, type StatedSize } from './draft.js';
import { looksLikePairs } from './leetcode.js';
import { agrees, sizeIn } from './size.js';
import { isNumeric, numberIn, readTable, type TableRow } from './table.js';
import { readTitle } from './title.js';

/** Numbers and a caption of ours, so nothing that a spreadsheet would take for a formula. */
export function writeCsv(puzzle: Puzzle, isOneOfSeveral: boolean): string {
  const grid = toGrid(puzzle);
  const needsCaption =
    isOneOfSeveral || puzzle.columns === 1 || looksLikePairs(grid) || countsUp(grid[0]!, 1);
  const caption = needsCaption ? `${puzzle.rows} x ${puzzle.columns} grid\n` : '';
  return `${caption}${grid.map((row) => row.join(',')).join('\n')}\n`;
}

/** The caption of a grid so narrow that it would pass for jumps or for a judge's counts. */
export const NARROW_GRID_CAPTION = /\d x [12] grid\b/;

/** An empty cell, until it is clear whether it is a plain square or a margin. */
const EMPTY = -(2 ** 30);

/** Rows that belong to one grid. */
interface Block {
  readonly draft: Draft;
  readonly underTitleCell: boolean;
  blankLines: number;
}

/** Grids of cells. Titles part them, and so does a blank line below a square one. */
export function* readCsvGrids(text: string, given: StatedSize): Generator<Draft> {
  let block: Block | undefined;
  let titles: TableRow[] = [];
  let size: StatedSize = {};
  for (const row of readTable(text)) {
    if (!isNumeric(row)) {
      if (!isTitle(row) || (block && titles.length === 0 && !mayEndAbove(block, row)))
        throw badCell(row);
      Object.assign(size, sizeIn(row.text));
      titles = [row];
      continue;
    }
    const cells = row.cells.map((cell) => numberIn(cell, row.line) ?? EMPTY);
    if (block && (titles.length > 0 || startsAnother(block, row))) {
      yield finish(block, given);
      block = undefined;
    }
    if (block && isPreamble(block.draft, row)) {
      size = { ...block.draft.size, ...sizeInPreamble(block.draft.grid![0]!) };
      block = undefined;
    }
    if (block && row.afterBlankLine) block.blankLines++;
    block ??= {
      draft: newDraft(row.line, size),
      underTitleCell: titles[0]?.cells.at(-1) === '',
      blankLines: 0,
    };
    addRow(block.draft, cells, row.line);
    [titles, size] = [[], {}];
  }
  if (titles[0] && block && readTitle(titles[0].text)?.hasNumbers) throw badCell(titles[0]);
  if (block) yield finish(block, given);
}

/** Words in the first cell, or a heading over every column. A row with a slip in it is neither. */
function isTitle({ cells, text, separator, line }: TableRow): boolean {
  const numbers = cells.filter((cell) => numberIn(cell, line) !== undefined);
  if (numbers.length === 0 && cells.slice(1).every((cell) => /[a-z]/i.test(cell)))
    return cells.length > 1 || !/^\W*\d+\w?$/.test(text);
  if (
    numbers.includes('-1') ||
    !/[^\W\d]{3}|[^\0-\x7f]|^\d+ ?x ?\d/.test(separator === ' ' ? text : cells[0]!)
  )
    return false;
  return (
    numbers.length === 0 ||
    (separator === ' ' && numbers.length <= cells.length / 2) ||
    readTitle(text) !== undefined
  );
}

function mayEndAbove({ draft }: Block, row: TableRow): boolean {
  const size = sizeOf(draft.grid!);
  return (
    row.afterBlankLine ||
    size.rows >= size.columns ||
    size.rows === draft.size.rows ||
    !row.cells.includes('')
  );
}

function badCell({ cells, line }: TableRow): Fault {
  const column = cells.findIndex((cell) => cell !== '' && numberIn(cell, line) === undefined);
  return new Fault(
    line,
    `Column ${column + 1} holds ${quote(cells[column]!)}; a cell must be empty, -1 or a square.`,
  );
}

function startsAnother({ draft, blankLines }: Block, row: TableRow): boolean {
  const { rows, columns } = sizeOf(draft.grid!);
  if (!row.afterBlankLine || rows === 1 || rows < (draft.size.rows ?? 0)) return false;
  return rows === columns || (blankLines === 0 && row.cells.length !== columns);
}

/** A first row that is a Markdown table's blank header, or a judge's line with the grid's size. */
function isPreamble({ grid }: Draft, row: TableRow): boolean {
  if (grid!.length > 1) return false;
  const first = grid![0]!;
  if (row.afterRule) return first.every((cell) => cell === EMPTY);
  return first.length < Math.min(3, row.cells.length) && first.at(-1) === row.cells.length;
}

function sizeInPreamble(cells: readonly number[]): StatedSize {
  return cells[0] === EMPTY ? {} : { rows: cells[0]!, columns: cells.at(-1)! };
}

function finish(block: Block, given: StatedSize): Draft {
  const { draft, blankLines } = block;
  const stated = { ...draft.size, ...given };
  dropLabels(draft, stated);
  dropMargins(block, stated);
  const { rows, columns } = sizeOf(draft.grid!);
  const isDoubleSpaced = blankLines >= rows - 1;
  if (blankLines > 0 && !isDoubleSpaced && rows !== columns && stated.rows !== rows) {
    throw new Fault(
      draft.line,
      `Blank lines part these ${rows} rows, which could be one board or several; remove the blank lines, or put a title above each board.`,
    );
  }
  draft.grid = draft.grid!.map((row) => row.map((cell) => (cell === EMPTY ? PLAIN : cell)));
  return draft;
}

const sizeOf = (grid: readonly number[][]): Size => ({
  rows: grid.length,
  columns: grid[0]!.length,
});

function countsUp(cells: readonly number[], first: number): boolean {
  return cells.length > 1 && cells.every((cell, index) => cell === first + index);
}

/** Drops the numbers that a spreadsheet or a data frame puts above the columns and beside the rows. */
function dropLabels(draft: Draft, stated: StatedSize): void {
  const grid = draft.grid!;
  const { rows, columns } = sizeOf(grid);
  if (stated.rows === rows && stated.columns === columns) return;
  const [top, side] = [grid[0]!, grid.map((row) => row[0]!)];
  const hasBoth =
    top[0] === EMPTY &&
    [0, 1].some((first) => countsUp(top.slice(1), first) && countsUp(side.slice(1), first));
  const topCounts = countsUp(top, 1) && rows === columns + 1;
  const sideCounts = countsUp(side, 1) && columns === rows + 1 && rows > 2;
  if ((topCounts || sideCounts) && stated.rows === undefined) {
    const side = Math.min(rows, columns);
    throw twoSizes(draft, `The first ${topCounts ? 'row' : 'column'} counts 1, 2, …`, {
      rows: side,
      columns: side,
    });
  }
  if (hasBoth || topCounts || countsUp(top, 0))
    [draft.grid, draft.lines] = [grid.slice(1), draft.lines.slice(1)];
  if (hasBoth || sideCounts || countsUp(side, 0))
    draft.grid = draft.grid!.map((row) => row.slice(1));
  if (draft.grid!.length === 0) draft.grid = [[]];
}

/** Empty cells are plain squares, but around a grid that writes -1 for those they are a margin. */
function dropMargins({ draft, underTitleCell }: Block, stated: StatedSize): void {
  const grid = draft.grid!;
  const whole = sizeOf(grid);
  if (stated.rows !== undefined && agrees(stated, whole)) return;
  const isFilled = (cell: number): boolean => cell !== EMPTY;
  const top = grid.findIndex((row) => row.some(isFilled));
  if (!grid.some((row) => row.includes(PLAIN))) {
    if (!underTitleCell || top === 0 || whole.rows !== whole.columns + 1) return;
    const square = { rows: whole.columns, columns: whole.columns };
    if (stated.rows === undefined)
      throw twoSizes(draft, 'The row below the title is empty', square);
    [draft.grid, draft.lines] = [grid.slice(1), draft.lines.slice(1)];
    return;
  }
  const bottom = grid.findLastIndex((row) => row.some(isFilled)) + 1;
  const filled = grid.filter((row) => row.some(isFilled));
  const left = filled.reduce((least, row) => Math.min(least, row.findIndex(isFilled)), Infinity);
  const right = filled.reduce((most, row) => Math.max(most, row.findLastIndex(isFilled) + 1), 0);
  const inner = { rows: bottom - top, columns: right - left };
  if (inner.rows !== inner.columns && stated.rows === undefined) {
    if (whole.rows === whole.columns) return;
    if (inner.rows !== whole.rows)
      throw twoSizes(draft, 'Empty rows stand around the cells', inner);
  }
  draft.grid = grid.slice(top, bottom).map((row) => row.slice(left, right));
  draft.lines = draft.lines.slice(top, bottom);
}

function twoSizes(draft: Draft, cause: string, other: Size): Fault {
  const { rows, columns } = sizeOf(draft.grid!);
  return new Fault(
    draft.line,
    `${cause}, so the grid could be ${rows} × ${columns} or ${other.rows} × ${other.columns}; give rows and columns.`,
  );
}
