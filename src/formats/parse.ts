import { checkLimit, LIMITS } from '../puzzle/limits.js';
import { makePuzzle, type PuzzleDefaults, type PuzzleSetup } from '../puzzle/make-puzzle.js';
import { lastSquare, type Puzzle } from '../puzzle/puzzle.js';
import { badInput, Refusal, refuseProblems, type Problem } from '../puzzle/refusal.js';
import { resolveRules, type RulesInput } from '../puzzle/rules.js';
import { chooseReading } from './detect.js';
import { Fault, quote, type Draft, type Reading } from './draft.js';
import {
  NO_BOARDS,
  TEXT_FORMATS,
  type BoardEntry,
  type BoardFile,
  type TextFormat,
} from './format.js';
import { isLadderboardJson, readJson, type FileAbout } from './json.js';
import { agrees, contradiction, sizeOfJumps } from './size.js';
import { tidy } from './tidy.js';

/** The format, size and rules override what the text says or implies. */
export interface ParseOptions {
  readonly format?: TextFormat | null;
  readonly rows?: number | null;
  readonly columns?: number | null;
  readonly rules?: RulesInput | null;
  /** What applies where neither these options nor the text tell a size or a rule. */
  readonly defaults?: PuzzleDefaults;
  readonly maxTotalSquares?: number;
  readonly maxBoards?: number;
}

export interface ParsedFile extends BoardFile {
  readonly format: TextFormat;
  /** Each with the line that it starts on, counted from 1. */
  readonly boards: (BoardEntry & { readonly line: number })[];
}

/** Every board in a text. Throws a `Refusal` that names the board, the line and the cause. */
export function parseBoards(text: string, options: ParseOptions = {}): ParsedFile {
  const { maxBoards = LIMITS.boards, maxTotalSquares = LIMITS.totalSquares } = options;
  if (text.trim() === NO_BOARDS) return { format: options.format ?? 'JUMP_LIST', boards: [] };
  const about: FileAbout = {};
  const boards: ParsedFile['boards'] = [];
  let squares = 0;
  try {
    const { format, drafts } = read(text, options, about);
    for (const [draft, isAlone] of withCompany(drafts)) {
      checkLimit('The number of boards read so far', boards.length + 1, maxBoards);
      const puzzle = build(draft, options, isAlone ? undefined : boards.length + 1);
      checkLimit(
        'The number of squares in all the boards so far',
        (squares += lastSquare(puzzle)),
        maxTotalSquares,
      );
      boards.push({ ...draft.about, puzzle, line: draft.line });
    }
    if (boards.length === 0 && format !== 'JSON') throw noBoard(options.format);
    return { format, ...about, boards };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw badInput(['text'], `${place(error.line, error.board)}: ${error.message}`);
  }
}

/** The one board in a text. */
export function parsePuzzle(text: string, options: ParseOptions = {}): Puzzle {
  const { boards } = parseBoards(text, options);
  const [first, second] = boards;
  if (first && !second) return first.puzzle;
  const found = second ? `${boards.length} boards, the second on line ${second.line}` : 'no board';
  throw badInput(['text'], `The text holds ${found}; exactly one is wanted here.`);
}

function read(text: string, { format, rows, columns }: ParseOptions, about: FileAbout): Reading {
  if (format && !TEXT_FORMATS.includes(format)) {
    throw badInput(
      ['format'],
      `format is ${quote(format)}; it must be one of ${TEXT_FORMATS.join(', ')}.`,
    );
  }
  if (format === 'JSON' || (!format && isLadderboardJson(text))) {
    return { format: 'JSON', drafts: readJson(text, about) };
  }
  const given = { ...(rows != null && { rows }), ...(columns != null && { columns }) };
  return chooseReading(tidy(text), format ?? undefined, given);
}

/** Each draft, and whether it is the only one: a message names the board only among several. */
function* withCompany(drafts: Iterable<Draft>): Generator<[Draft, boolean]> {
  let first: Draft | undefined;
  let count = 0;
  try {
    for (const draft of drafts) {
      if (++count === 1) first = draft;
      if (count === 2) yield [first!, false];
      if (count >= 2) yield [draft, false];
    }
  } catch (error) {
    if (!(error instanceof Fault) || count === 0 || first!.about) throw error;
    throw new Fault(error.line, error.message, count + 1);
  }
  if (count === 1) yield [first!, true];
}

function build(draft: Draft, options: ParseOptions, board: number | undefined): Puzzle {
  const { defaults, rules } = options;
  let isCallers = false;
  try {
    if (draft.mislabelled) throw draft.mislabelled;
    const setup = setupOf(draft, options);
    const textRules = resolveRules(draft.rules, defaults?.rules);
    isCallers = true;
    const puzzle = makePuzzle({ ...setup, rules }, { rows: 0, columns: 0, rules: textRules });
    if (draft.grid && !agrees(draft.size, puzzle)) throw contradiction(draft, puzzle);
    return puzzle;
  } catch (error) {
    if (error instanceof Fault) throw new Fault(error.line, error.message, board);
    if (!(error instanceof Refusal)) throw error;
    const name = draft.about?.name;
    refuseProblems(
      error.problems.map(({ path, message }): Problem => {
        const [field, index] = path;
        const line = (typeof index === 'number' ? draft.lines[index] : undefined) ?? draft.line;
        const blamesCaller = isCallers && isArgument(path, options, field);
        return {
          path: blamesCaller ? path : ['text'],
          message: `${place(line, board, name)}: ${message}`,
        };
      }),
    );
    throw new Refusal(error.code, `${place(draft.line, board, name)}: ${error.message}`);
  }
}

function isArgument(
  path: Problem['path'],
  { rows, columns, rules }: ParseOptions,
  field: unknown,
): boolean {
  if (field === 'rules') return rules?.[path[1] as keyof RulesInput] !== undefined;
  return (field === 'rows' || field === 'columns') && (rows ?? columns) != null;
}

function setupOf(draft: Draft, { rows, columns, defaults }: ParseOptions): PuzzleSetup {
  const { grid, jumps, size } = draft;
  if (grid)
    return {
      grid,
      rows,
      columns: columns ?? (size.columns === 1 && grid[0]!.length === 1 ? 1 : null),
    };
  if ((rows ?? columns) != null) return { jumps, rows, columns };
  const stated = sizeOfJumps(draft, defaults);
  return { jumps, rows: stated.rows, columns: stated.columns };
}

function place(line: number, board?: number, name?: string | null): string {
  if (board === undefined) return `Line ${line}`;
  return `Board ${board}${name ? ` (${quote(name)})` : ''}, line ${line}`;
}

function noBoard(format: TextFormat | null | undefined): Refusal {
  const wanted = format
    ? `a board in the format ${format}`
    : 'a grid such as [[-1, 4], [-1, 3]], or jumps such as 4 -> 14';
  return badInput(['text'], `Found no board in the text; expected ${wanted}.`);
}
