import { LIMITS } from '../../puzzle/limits.js';
import { checkSquares } from '../draft.js';
import { toNumber } from '../text/scanner.js';
import { lineEnd, matchAt } from '../text/positions.js';
import { REMARK } from '../text/tidy.js';

/** A line of a CSV file, of a Markdown table, or of cells that spaces part. */
export interface TableRow {
  readonly text: string;
  readonly line: number;
  /** Trimmed, and without their quotes. */
  readonly cells: readonly string[];
  /** A space when the line has no other. */
  readonly separator: string;
  readonly afterBlankLine: boolean;
  /** A Markdown table's `|---|---|` stands above it. */
  readonly afterRule: boolean;
}

const SEPARATORS = ['|', ';', ',', '\t'];
const RULE = /^[ |:+]*[-=]{2}[-= |:+]*$|^ ?\|[ :]*-[- |:]*$/;
/** What people type in a cell that they mean to be empty. Between spaces, a dash joins two squares. */
const PLACEHOLDERS = ['.', '_', '-'];
/** Anything but whole numbers and separators. */
const NEEDS_CARE = /[^\d,;|-]|-(?!\d)/;
const QUOTED = /"((?:[^"]|""){0,9999})"|'([^'\n]{0,99})'/y;

export function* readTable(text: string): Generator<TableRow> {
  let [afterBlankLine, afterRule] = [false, false];
  let declared: string | undefined;
  let line = 0;
  for (let start = 0, end: number; start < text.length; start = end + 1) {
    line++;
    end = lineEnd(text, start);
    const row = text.slice(start, end);
    const trimmed = row.trim();
    if (trimmed === '' && !row.includes('\t')) {
      afterBlankLine = true;
    } else if (trimmed.length < 9999 && RULE.test(trimmed)) {
      afterRule = true;
    } else if (line === 1 && /^"?sep=/i.test(row)) {
      declared = row[row.indexOf('=') + 1];
    } else if (trimmed !== REMARK) {
      const separator = declared ?? separatorOf(row);
      const cells = splitCells(row, separator);
      yield { text: row, line, cells, separator, afterBlankLine, afterRule };
      afterBlankLine = afterRule = false;
    }
  }
}

/** The commonest one outside quotes. */
function separatorOf(row: string): string {
  const present = SEPARATORS.filter((separator) => row.includes(separator));
  if (present.length < 2 && !row.includes('"')) return present[0] ?? ' ';
  // Tabs that only line up the cells after commas do not part them.
  const sample = row
    .slice(0, 999)
    .replace(/"[^"]*"/g, '')
    .replaceAll(',\t', ',');
  const counts = SEPARATORS.map((separator) => sample.split(separator).length);
  const most = Math.max(...counts);
  return most === 1 ? ' ' : SEPARATORS[counts.indexOf(most)]!;
}

export function splitCells(row: string, separator: string): string[] {
  let text = separator === '\t' ? row : row.trim();
  if (separator === '|' && text.startsWith('|'))
    text = text.slice(1, text.endsWith('|') ? -1 : undefined);
  if (!NEEDS_CARE.test(text)) {
    const cells = text.split(separator, LIMITS.squares + 1);
    checkSquares(cells.length);
    return cells;
  }
  const cells: string[] = [];
  for (let start = 0; start <= text.length;) {
    while (text[start] === ' ') start++;
    const quoted = text[start] === '"' || text[start] === "'" ? matchAt(QUOTED, text, start) : null;
    const unquoted = start + (quoted?.[0].length ?? 0);
    const next = text.indexOf(separator, unquoted);
    const end = next === -1 ? text.length : next;
    const cell = ((quoted?.[1] ?? quoted?.[2] ?? '') + text.slice(unquoted, end)).trim();
    const isEmpty = PLACEHOLDERS.includes(cell) && !(cell === '-' && separator === ' ');
    checkSquares(cells.push(isEmpty ? '' : cell));
    start = end + 1;
  }
  return cells;
}

/** A spreadsheet keeps a number as text by writing `'14` or `="14"`. */
const NUMBER = /^(?:'|=")?([-+]?\d+(?:\.\d*)?(?:e[-+]?\d+)?)"?$/i;

/** Undefined for a cell that is empty or holds anything else. */
export function numberIn(cell: string, line: number): number | undefined {
  if (cell === '-1') return -1;
  if (cell === '') return undefined;
  const digits = NUMBER.exec(cell)?.[1];
  return digits === undefined ? undefined : toNumber(digits, line);
}

/** A row's cells, an empty one as undefined; or nothing when one holds words. */
export function numbersIn({ cells, line }: TableRow): (number | undefined)[] | undefined {
  const numbers: (number | undefined)[] = [];
  for (const cell of cells) {
    const number = numberIn(cell, line);
    if (number === undefined && cell !== '') return undefined;
    numbers.push(number);
  }
  return numbers;
}
