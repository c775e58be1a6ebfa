import { Refusal } from '../../common/refusal.js';
import { countOf, withCommas } from '../../common/wording.js';
import type { TextFormat } from '../../engine/formats/format.js';
import { jumpKind, listJumps, type Jump, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { RULE_NAMES, RULES } from '../../engine/puzzle/rule-table.js';
import { refusalOf } from '../api/errors.js';

export const FORMAT_NAMES: Record<TextFormat, string> = {
  LEETCODE: 'LeetCode matrix',
  JUMP_LIST: 'Jump list',
  CSV: 'CSV',
  JSON: 'JSON',
  HACKERRANK: 'HackerRank',
  BAEKJOON: 'Baekjoon',
  GEEKSFORGEEKS: 'GeeksforGeeks',
};

/** The API's names for things, and what the app calls them. */
const PLAIN_NAMES = new Map<string, string>([
  ...Object.entries(FORMAT_NAMES),
  ...RULE_NAMES.flatMap((name): [string, string][] => {
    const rule = RULES[name];
    const choices = Object.entries<string>(rule.kind === 'choice' ? rule.choices : {});
    return [[name, rule.label] as const, ...choices].map(([key, words]) => [
      key,
      `“${words.replace(/\.$/, '')}”`,
    ]);
  }),
  ['expectedTurns', '“Average turns”'],
  ['expectedRounds', 'The length wanted'],
]);

/** A message of the API or the engine, without the words that only a programmer would know. */
export function inPlainWords(message: string): string {
  return message
    .replace('give format', 'choose the format')
    .replace('give rows and columns', 'fill in Rows and Columns')
    .replace(/\b[a-z]*[A-Z]\w*/g, (name) => PLAIN_NAMES.get(name) ?? name);
}

/** A `catch` handler that does the same to a refusal and each of its problems. */
export function rethrowInPlainWords(error: unknown): never {
  const refusal = refusalOf(error);
  if (!refusal) throw error;
  const problems = refusal.problems.map(({ path, message }) => ({
    path,
    message: inPlainWords(message),
  }));
  throw new Refusal(refusal.code, inPlainWords(refusal.message), problems);
}

/** About three digits: 0.25, 39.2, 2,862, 1.7e+266. */
export function amount(value: number): string {
  if (value >= 1e9) return value.toExponential(1);
  if (value >= 100) return withCommas(Math.round(value));
  if (value < 0.01) return value === 0 ? '0' : '< 0.01';
  return value.toFixed(value >= 1 ? 1 : 2);
}

/** Never rounds a small chance to none, or a large one to certainty. */
export function percent(share: number): string {
  return share > 0.999 && share < 1 ? '> 99.9%' : `${amount(100 * share)}%`;
}

export function layoutInWords(puzzle: Puzzle): string {
  const jumps = listJumps(puzzle);
  const ladders = jumps.filter((jump) => jumpKind(jump) === 'LADDER').length;
  const size = `${withCommas(puzzle.rows)} × ${withCommas(puzzle.columns)}`;
  return `${size} · ${countOf(ladders, 'ladder')} · ${countOf(jumps.length - ladders, 'snake')}`;
}

/** "ladder from 4 to 14". */
export function jumpInWords(jump: Jump): string {
  return `${jumpKind(jump).toLowerCase()} from ${jump.from} to ${jump.to}`;
}

const SQUARES_LISTED = 8;

/** "square 4", "squares 4, 9". */
export function squaresInWords(squares: readonly number[]): string {
  const unlisted = squares.length - SQUARES_LISTED;
  const more = unlisted > 0 ? ` and ${withCommas(unlisted)} more` : '';
  return `square${squares.length > 1 ? 's' : ''} ${squares.slice(0, SQUARES_LISTED).join(', ')}${more}`;
}
