import { LIMITS } from '../puzzle/limits.js';
import { checkLimit } from '../../common/refusal.js';
import { jumpKind, type Jump, type JumpKind } from '../puzzle/puzzle.js';
import type { RulesInput } from '../puzzle/rules.js';
import type { BoardEntry, TextFormat } from './format.js';

/** A mistake in the text. `parseBoards` adds the board and turns it into a `Refusal`. */
export class Fault extends Error {
  constructor(
    readonly line: number,
    message: string,
    /** Counted from 1, where the reader knows that the text lists several. */
    readonly board?: number,
  ) {
    super(message);
  }
}

/** What a text says about a board's size. */
export interface StatedSize {
  rows?: number;
  columns?: number;
  /** As in "size = 100" or "n = 6": the number of squares, or the length of a side. */
  extent?: number;
  squares?: number;
}

/** A board as a reader found it, not yet checked. */
export interface Draft {
  readonly line: number;
  /** The line of each row of the grid, or of each jump. */
  lines: number[];
  grid?: number[][];
  jumps: Jump[];
  /** Its jumps are in a form that has no rule on how squares are counted. */
  isList?: boolean;
  /** Its jumps are assignments to an array, whose first square is known if its length is. */
  array?: { readonly firstIndex?: 0 | 1 };
  /** The guesses made in reading it, in words. */
  readonly assumptions: string[];
  size: StatedSize;
  rules?: RulesInput;
  /** Then a rule that it leaves out is the default, and not that of the board being updated. */
  statesAllRules?: boolean;
  about?: Omit<BoardEntry, 'puzzle'>;
  /** A jump that contradicts its label. It waits, as it says nothing about the text's format. */
  mislabelled?: Fault;
}

/** Drafts come lazily, so that a limit stops the reading and only one is in memory. */
export interface Reading {
  readonly format: TextFormat;
  readonly drafts: Iterable<Draft>;
}

export function newDraft(line: number, size: StatedSize = {}): Draft {
  return { line, lines: [], jumps: [], assumptions: [], size };
}

export function addJump(draft: Draft, jump: Jump, line: number, label?: JumpKind): void {
  checkLimit('The number of jumps on one board', draft.jumps.length + 1, LIMITS.squares);
  draft.jumps.push(jump);
  draft.lines.push(line);
  checkLabel(draft, label);
}

/** Holds the draft's latest jump to what the text calls it. */
export function checkLabel(draft: Draft, label: JumpKind | undefined): void {
  const jump = draft.jumps.at(-1)!;
  if (!label || jump.from === jump.to || jumpKind(jump) === label) return;
  const [name, found, wanted] =
    label === 'SNAKE' ? ['snake', 'up', 'down'] : ['ladder', 'down', 'up'];
  draft.mislabelled ??= new Fault(
    draft.lines.at(-1)!,
    `The ${name} from ${jump.from} to ${jump.to} goes ${found}; a ${name} must go ${wanted}.`,
  );
}

export function addRow(draft: Draft, cells: number[], line: number): void {
  const grid = (draft.grid ??= []);
  grid.push(cells);
  draft.lines.push(line);
  // By the longer of the first row and this one, so that ragged rows cannot pile up either.
  checkSquares(grid.length * Math.max(grid[0]!.length, cells.length, 1));
}

export function checkSquares(count: number): void {
  checkLimit('The number of squares read so far', count, LIMITS.squares);
}

export function twoReadings(line: number, one: string, other: string): Fault {
  return new Fault(line, `This could be ${one} or ${other}; give format to say which.`);
}

/** Runs `read`, and puts any fault down to this board. */
export function inBoard<T>(board: number | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Fault ? new Fault(error.line, error.message, board) : error;
  }
}

/** A piece of the text, short enough for a message. */
export function quote(piece: string): string {
  return JSON.stringify(piece.length > 40 ? `${piece.slice(0, 40).toWellFormed()}…` : piece);
}
