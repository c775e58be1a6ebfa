import { Refusal } from '../../common/refusal.js';
import type { TextFormat } from '../../engine/formats/format.js';
import { RULE_NAMES, RULES } from '../../engine/puzzle/rule-table.js';
import { refusalOf } from './errors.js';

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
