import type { Puzzle } from '../puzzle/puzzle.js';

export const TEXT_FORMATS = [
  'LEETCODE',
  'JSON',
  'CSV',
  'JUMP_LIST',
  'HACKERRANK',
  'BAEKJOON',
  'GEEKSFORGEEKS',
] as const;
export const EXPORT_FORMATS = ['JSON', 'LEETCODE', 'CSV', 'JUMP_LIST'] as const;

export type TextFormat = (typeof TEXT_FORMATS)[number];
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What a text calls a board, or a whole file. */
export interface About {
  name?: string | null;
  description?: string | null;
}

/** Only JSON keeps more than the puzzle's layout. */
export interface BoardEntry extends Readonly<About> {
  readonly tags?: readonly string[];
  readonly puzzle: Puzzle;
}

/** A file with a name is a collection. */
export interface BoardFile extends Readonly<About> {
  readonly boards: readonly BoardEntry[];
}

/** A whole export of no boards, in the formats that would otherwise be an empty text. */
export const NO_BOARDS = '# No boards';
