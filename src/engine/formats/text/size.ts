import { lastSquare, type Size } from '../../puzzle/puzzle.js';
import { sizeTaken } from '../assumptions.js';
import { Fault, type Draft, type StatedSize } from '../draft.js';

export const ROWS_BY_COLUMNS = /(?<![\w.])(\d{1,9}) ?(?:x|by) ?(\d{1,9})(?!\w|\.\d)/i;

const SIZE_WORD = '(?:board|grid|num|total|n|last|final|winning)?_?';
const MEASURE = String.raw`rows|height|columns|cols|width|size|(?:squares|cells|tiles|n|dimension|(?:row|col|column|square|cell|tile)_?count|(?<=(?:last|final|winning)_?)(?:square|position))(?=["' ]{0,3}[:=])`;
const NAMED = String.raw`(?<![\w.]|dic?e )${SIZE_WORD}(${MEASURE})["' :=,;\t]{1,9}(\d{1,9})(?![\w.]\d|\w| ?(?:x|by) ?\d)`;
const COUNTED = String.raw`(?<![\w.])(\d{1,9})[ -](rows|columns|cols|squares|cells)\b`;
const COMMAND = String.raw`(?:board|grid|(?:board[ _]?)?size|dimensions)[ :=]{1,9}(\d{1,9})[ ,]{1,9}(\d{1,9})(?= {0,9}(?:\n|$))`;

/** "6 x 6", "board 6 6", "rows = 6", "BOARD_SIZE: 100" or "30 squares". `sizeFrom` takes its match. */
export const SIZE_PHRASE = String.raw`\b(?:${ROWS_BY_COLUMNS.source}|${COMMAND}|${NAMED}|${COUNTED})`;
export const SIZE_PHRASES = new RegExp(SIZE_PHRASE, 'gi');

export function sizeFrom(match: RegExpExecArray): StatedSize {
  const rows = match[1] ?? match[3];
  if (rows) return { rows: Number(rows), columns: Number(match[2] ?? match[4]) };
  const name = (match[5] ?? match[8]!).toLowerCase();
  const value = Number(match[6] ?? match[7]);
  if (name.startsWith('row') || name === 'height') return { rows: value };
  if (name.startsWith('col') || name === 'width') return { columns: value };
  return ['size', 'n', 'dimension'].includes(name) ? { extent: value } : { squares: value };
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

export function agrees({ rows, columns, extent, squares }: StatedSize, size: Size): boolean {
  const side = size.rows === size.columns ? size.rows : undefined;
  return (
    (rows ?? size.rows) === size.rows &&
    (columns ?? size.columns) === size.columns &&
    (squares ?? lastSquare(size)) === lastSquare(size) &&
    (extent === undefined || extent === side || extent === lastSquare(size))
  );
}

export function contradiction(draft: Draft, size: Size): Fault {
  const stated = Object.entries(draft.size).map(
    ([name, value]) => `${name === 'extent' ? 'size' : name} ${value}`,
  );
  return new Fault(
    draft.line,
    `The text states ${stated.join(', ')}, but the board is ${size.rows} × ${size.columns}; make them agree.`,
  );
}

/** The size of a list of jumps: what the text states, or else `fallback`. */
export function sizeOfJumps(draft: Draft, fallback: Size): Size {
  const { rows, columns, extent, squares } = draft.size;
  let size = fallback;
  if (Object.keys(draft.size).length === 0) {
    draft.assumptions.push(sizeTaken(size, 'the text gives none'));
  }
  if (rows !== undefined && columns !== undefined) {
    size = { rows, columns };
  } else if ((extent ?? squares) !== undefined) {
    if (!agrees(draft.size, fallback)) size = squareBoard(draft);
  } else if ((rows ?? columns) !== undefined) {
    const [given, missing] = rows === undefined ? ['columns', 'rows'] : ['rows', 'columns'];
    throw new Fault(draft.line, `Found ${given} without ${missing}; state both or neither.`);
  }
  if (agrees(draft.size, size)) return size;
  throw contradiction(draft, size);
}

/** A "size" under this is a side, if the jumps do not fit in so many squares. */
const FEWEST_SQUARES = 25;

function squareBoard({ size: { extent, squares }, jumps, line }: Draft): Size {
  const stated = squares ?? extent!;
  const mayBeSide = squares === undefined && stated < FEWEST_SQUARES;
  const isSide = mayBeSide && jumps.some(({ from, to }) => Math.max(from, to) > stated);
  const side = isSide ? stated : Math.sqrt(stated);
  if (Number.isInteger(side) && isSide === mayBeSide) return { rows: side, columns: side };
  const message = `A size of ${stated} does not tell the board's shape; write it as in "5 x 6", or give rows and columns.`;
  throw new Fault(line, message);
}
