// Code that keeps a board in an array: `moves = [-1] * 30`, and then `moves[2] = 21`.
import type { Size } from '../../puzzle/puzzle.js';
import { sizeTaken } from '../assumptions.js';
import { checkSquares, type Draft } from '../draft.js';
import { readJumpList } from './jump-list.js';

const ASSIGNMENT = /\b(\w{1,40})\[ {0,9}\d{1,9} {0,9}\] {0,9}= {0,9}[-+]?\d/;
const LENGTH = String.raw`\(?(\w{1,40})( ?\+ ?1)?\)?`;

/** Ways to set every place to -1. Some give the length too. */
const fills = (name: string): string[] => [
  String.raw`for ?(?:\([^()]{1,80}\)|\w+ in range\([^()]{1,40}\):)\s{0,40}\{?\s{0,40}${name}\[[a-z]\w*\] ?= ?-1`,
  String.raw`\b(?:fill|memset) ?\([^\n;]{0,80}?-1(?:\)|, ?sizeof)`,
  String.raw`\[-1\] ?\* ?${LENGTH}`,
  String.raw`\[-1(?: for \w+ in range|; ?)${LENGTH}\]`,
  String.raw`\b${name}\(${LENGTH}, ?-1\)`,
];

const declarations = (name: string): string[] => [
  String.raw`\b(?:int ${name}|new int) ?\[${LENGTH}\]`,
  String.raw`Array\(${LENGTH}\)`,
];

/** Undefined unless the text assigns squares to the places of an array. */
export function readArray(text: string, allowRuns: boolean): Iterable<Draft> | undefined {
  const name = ASSIGNMENT.exec(text)?.[1];
  if (!name) return undefined;
  const filled = takeFilledArray(text, name);
  return (function* () {
    for (const draft of readJumpList(filled?.rest ?? text, allowRuns)) {
      draft.array = { firstIndex: filled?.firstIndex };
      if (filled) giveSize(draft, filled.squares);
      yield draft;
    }
  })();
}

interface FilledArray {
  readonly squares: number;
  readonly firstIndex: 0 | 1;
  /** The text without the statements that make the array. Lines keep their numbers. */
  readonly rest: string;
}

function takeFilledArray(text: string, name: string): FilledArray | undefined {
  let rest = text;
  const take = (pattern: string): RegExpExecArray[] => {
    const match = new RegExp(pattern).exec(rest);
    if (match) rest = rest.replace(match[0], match[0].replace(/[^\n{]/g, ' '));
    return match ? [match] : [];
  };
  const filling = fills(name).flatMap(take);
  if (filling.length === 0) return undefined;
  const [, term, spare] =
    [...filling, ...declarations(name).flatMap(take)].find((match) => match[1]) ?? [];
  if (!term) return undefined;
  const length = Number(
    /^\d+$/.test(term) ? term : take(String.raw`\b${term} ?= ?(\d{1,9})\b(?! ?[-+*.])`)[0]?.[1],
  );
  if (!(length > 0)) return undefined;
  // `[-1] * 101` and `[-1] * (n + 1)` leave place 0 unused.
  const squares = !spare && Number.isInteger(Math.sqrt(length - 1)) ? length - 1 : length;
  return { squares, firstIndex: spare || squares < length ? 1 : 0, rest };
}

function giveSize(draft: Draft, squares: number): void {
  checkSquares(squares);
  draft.size.squares = squares;
  if (draft.size.rows !== undefined) return;
  const shape = nearestToSquare(squares);
  Object.assign(draft.size, shape);
  if (shape.rows === shape.columns) return;
  draft.assumptions.push(sizeTaken(shape, `the array has ${squares} squares and no shape`));
}

function nearestToSquare(squares: number): Size {
  let rows = Math.floor(Math.sqrt(squares));
  while (rows > 1 && squares % rows !== 0) rows--;
  return { rows, columns: squares / rows };
}
