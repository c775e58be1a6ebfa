import { CLASSIC } from '../puzzle/make-puzzle.js';
import { lastSquare, type Size } from '../puzzle/puzzle.js';
import { Fault, type Draft, type StatedSize } from './draft.js';

export const ROWS_BY_COLUMNS = /(?<![\w.])(\d{1,9}) ?(?:x|by) ?(\d{1,9})(?!\w)/i;

const SIDES = 'rows|height|columns|cols|width';
const NAMED = String.raw`(?<![\w.]|dic?e )(?:board|grid|num|total|n)?_?(${SIDES}|size|(?:squares|cells|n)(?=["' ]{0,3}[:=]))["' :=,;\t]{1,9}(\d{1,9})(?![\w.]\d|\w| ?(?:x|by) ?\d)`;
const COUNTED = String.raw`(?<![\w.])(\d{1,9})[ -](rows|columns|cols|squares|cells)\b`;

/** "6 x 6", "rows = 6", "BOARD_SIZE: 100" or "30 squares". `sizeFrom` takes its match. */
export const SIZE_PHRASE = `${ROWS_BY_COLUMNS.source}|${NAMED}|${COUNTED}`;
export const SIZE_PHRASES = new RegExp(SIZE_PHRASE, 'gi');

export function sizeFrom(match: RegExpExecArray): StatedSize {
  if (match[1]) return { rows: Number(match[1]), columns: Number(match[2]) };
  const name = (match[3] ?? match[6]!).toLowerCase();
  const value = Number(match[4] ?? match[5]);
  if (name === 'rows' || name === 'height') return { rows: value };
  return name.startsWith('col') || name === 'width' ? { columns: value } : { extent: value };
}

export function sizeIn(line: string): StatedSize {
  const size: StatedSize = {};
  for (const match of line.matchAll(SIZE_PHRASES)) Object.assign(size, sizeFrom(match));
  return size;
}

/** Whether both tell the same thing about a size, be it with different numbers. */
export function overlap(a: StatedSize, b: StatedSize): boolean {
  return Object.keys(a).some((key) => key in b);
}

export function agrees({ rows, columns, extent }: StatedSize, size: Size): boolean {
  const side = size.rows === size.columns ? size.rows : undefined;
  return (
    (rows ?? size.rows) === size.rows &&
    (columns ?? size.columns) === size.columns &&
    (extent === undefined || extent === side || extent === lastSquare(size))
  );
}

export function contradiction(draft: Draft, size: Size): Fault {
  const { rows, columns, extent } = draft.size;
  const stated = Object.entries({ rows, columns, size: extent })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} ${value}`);
  return new Fault(
    draft.line,
    `The text states ${stated.join(', ')}, but the board is ${size.rows} × ${size.columns}; make them agree.`,
  );
}

/** The size of a list of jumps: what the text states, or else `fallback`. */
export function sizeOfJumps(draft: Draft, fallback: Size = CLASSIC): Size {
  const { rows, columns, extent } = draft.size;
  if (rows !== undefined && columns !== undefined) {
    if (agrees(draft.size, { rows, columns })) return { rows, columns };
    throw contradiction(draft, { rows, columns });
  }
  if (rows !== undefined || columns !== undefined) {
    const [given, missing] = rows === undefined ? ['columns', 'rows'] : ['rows', 'columns'];
    throw new Fault(draft.line, `Found ${given} without ${missing}; state both or neither.`);
  }
  if (extent === undefined || agrees(draft.size, fallback)) return fallback;

  if (draft.jumps.some(({ from, to }) => Math.max(from, to) > extent) && extent < SHORTEST_GAME) {
    return { rows: extent, columns: extent };
  }
  const side = Math.sqrt(extent);
  if (Number.isInteger(side) && extent >= SHORTEST_GAME) return { rows: side, columns: side };
  throw new Fault(
    draft.line,
    `A size of ${extent} does not tell the board's shape; write it as in "5 x 6", or give rows and columns.`,
  );
}

/** A size under this is likelier to be a side than a number of squares. */
const SHORTEST_GAME = 25;
