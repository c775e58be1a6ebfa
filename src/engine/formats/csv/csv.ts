import { PLAIN } from '../../puzzle/grid.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { addRow, Fault, newDraft, quote, type Draft, type StatedSize } from '../draft.js';
import { countsUp, dropLabels, dropMargins, EMPTY, sizeOf } from './grid-edges.js';
import { looksLikePairs, rowTexts } from '../grid-text.js';
import { sizeIn } from '../text/size.js';
import { numberIn, numbersIn, readTable, type TableRow } from './table.js';
import { readTitle } from '../text/title.js';

/** Numbers and a caption of ours, so nothing that a spreadsheet would take for a formula. */
export function writeCsv(puzzle: Puzzle, isOneOfSeveral: boolean): string {
  const rows = rowTexts(puzzle);
  const looksLikeLabels = rows[0]!.startsWith('1,') && countsUp(rows[0]!.split(',').map(Number), 1);
  const needsCaption =
    isOneOfSeveral || puzzle.columns === 1 || looksLikePairs(puzzle) || looksLikeLabels;
  const caption = needsCaption ? `${puzzle.rows} x ${puzzle.columns} grid\n` : '';
  return `${caption}${rows.join('\n')}\n`;
}

/** The caption of a grid so narrow that it would pass for jumps or for a judge's counts. */
export const NARROW_GRID_CAPTION = /\d x [12] grid\b/;

/** Rows that belong to one grid. */
interface Block {
  readonly draft: Draft;
  readonly underTitleCell: boolean;
  blankLines: number;
}

/** Grids of cells. Titles part them, and so does a blank line below a square one. */
export function* readCsvGrids(text: string, given: StatedSize): Generator<Draft> {
  let block: Block | undefined;
  let title: TableRow | undefined;
  let size: StatedSize = {};
  let isFirst = true;
  for (const row of readTable(text)) {
    const cells = numbersIn(row)?.map((cell) => cell ?? EMPTY);
    if (!cells) {
      if (!isTitle(row) || (block && !title && !mayEndAbove(block, row))) throw badCell(row);
      Object.assign(size, sizeIn(row.text));
      title = row;
      continue;
    }

    if (block && (title || startsAnother(block, row))) {
      yield finish(block, given);
      [block, isFirst] = [undefined, false];
    }
    if (block && isPreamble(block.draft, row)) {
      size = { ...block.draft.size, ...sizeInPreamble(block.draft.grid![0]!) };
      block = undefined;
    }
    if (block && row.afterBlankLine) block.blankLines++;
    block ??= {
      draft: newDraft(row.line, size),
      underTitleCell: title?.cells.at(-1) === '',
      blankLines: 0,
    };
    addRow(block.draft, cells, row.line);
    [title, size] = [undefined, {}];
  }
  if (title && block && /\d/.test(title.text) && readTitle(title.text)?.hasNumbers !== false)
    throw badCell(title);
  if (block && (isFirst || !isPadding(block.draft))) yield finish(block, given);
}

/** Stray rows of separators below the last grid. */
function isPadding({ grid, size }: Draft): boolean {
  const { rows, columns } = sizeOf(grid!);
  const isEmpty = grid!.every((row) => row.every((cell) => cell === EMPTY));
  return isEmpty && rows !== columns && size.rows === undefined;
}

/** Words in the first cell, or a heading over every column. A row with a slip in it is neither. */
function isTitle({ cells, text, separator, line }: TableRow): boolean {
  const numbers = cells.filter((cell) => numberIn(cell, line) !== undefined);
  if (cells.length > 1 && new Set(cells).size === 1) return false;
  const headsColumns = cells.every(
    (cell, column) => /^\W*[a-z]/i.test(cell) || (column === 0 && cell === ''),
  );
  if (headsColumns) return true;
  if (numbers.includes('-1') || !WORDS_OR_SIZE.test(separator === ' ' ? text : cells[0]!))
    return false;
  const isSentence = separator === ' ' && numbers.length <= cells.length / 2;
  return numbers.length === 0 || isSentence || readTitle(text) !== undefined;
}

const WORDS_OR_SIZE = /[a-z]{3}|[\xc0-\ud7ff]|^\d{1,9} ?x ?\d/i;

function mayEndAbove({ draft }: Block, row: TableRow): boolean {
  const size = sizeOf(draft.grid!);
  return (
    row.afterBlankLine ||
    size.rows >= size.columns ||
    size.rows === draft.size.rows ||
    row.separator === ' '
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
  if (draft.grid!.some((row) => row.includes(EMPTY))) {
    dropMargins(draft, stated, block.underTitleCell);
    draft.grid = draft.grid!.map((row) => row.map((cell) => (cell === EMPTY ? PLAIN : cell)));
  }
  const { rows, columns } = sizeOf(draft.grid!);
  const isDoubleSpaced = blankLines >= rows - 1;
  if (blankLines > 0 && !isDoubleSpaced && rows !== columns && stated.rows !== rows) {
    throw new Fault(
      draft.line,
      `Blank lines part these ${rows} rows, which could be one board or several; remove the blank lines, or put a title above each board.`,
    );
  }
  return draft;
}
