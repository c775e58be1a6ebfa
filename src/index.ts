// The library. Every export is a promise to its users, and none may load the server or a database.
import { analyze as analyzeChecked, type Analysis } from './engine/analysis/analyze.js';
import {
  generatePuzzle as generateChecked,
  type GeneratedPuzzle,
  type GenerateRequest,
} from './engine/generator/generate.js';
import { race as raceChecked, type Race, type RaceOptions } from './engine/analysis/race.js';
import {
  tunePuzzle as tuneChecked,
  type TunedPuzzle,
  type TuneRequest,
} from './engine/generator/tune.js';
import {
  wrongAnswers as findWrongAnswers,
  type WrongAnswer,
} from './engine/mistakes/wrong-answers.js';
import { checkArguments } from './engine/check-arguments.js';
import { decodeText } from './engine/formats/text/decode.js';
import type { BoardFile, ExportFormat } from './engine/formats/format.js';
import * as parser from './engine/formats/parse.js';
import { writeBoards as writeChecked } from './engine/formats/write.js';
import { drawBoard as drawChecked, type DrawOptions } from './engine/picture/draw.js';
import { makePuzzle as makeChecked, type PuzzleSetup } from './engine/puzzle/make-puzzle.js';
import { listJumps as listChecked, type Jump, type Puzzle } from './engine/puzzle/puzzle.js';
import { replay as replayChecked, type Replay } from './engine/search/replay.js';
import { solve as solveChecked, type Solution } from './engine/search/search.js';

export { Refusal } from './common/refusal.js';
export type { Rules, RulesInput } from './engine/puzzle/rules.js';
export type { Mistake } from './engine/mistakes/mistakes.js';
export type { ParsedFile } from './engine/formats/parse.js';
export type {
  Analysis,
  BoardFile,
  DrawOptions,
  ExportFormat,
  GeneratedPuzzle,
  GenerateRequest,
  Jump,
  Puzzle,
  PuzzleSetup,
  Race,
  RaceOptions,
  Replay,
  Solution,
  TunedPuzzle,
  TuneRequest,
  WrongAnswer,
};

/** Each overrides what the text says or implies. */
export type ParseOptions = Pick<
  parser.ParseOptions,
  'format' | 'countFrom' | 'rows' | 'columns' | 'rules'
>;

/** A checked puzzle from a `grid`, or from `jumps` on a board that is 10 × 10 by default. */
export function makePuzzle(setup: PuzzleSetup): Puzzle {
  checkArguments({ setup });
  return makeChecked(setup);
}

/** The one board in a text of any format. Bytes may be UTF-8, UTF-16 or Windows-1252. */
export function parsePuzzle(text: string | Uint8Array, options?: ParseOptions): Puzzle {
  return parser.parsePuzzle(checkText(text, options), options);
}

/** Every board in a text, with the names, descriptions and tags that the text gives. */
export function parseBoards(text: string | Uint8Array, options?: ParseOptions): parser.ParsedFile {
  return parser.parseBoards(checkText(text, options), options);
}

/** A text that `parseBoards` reads back. Only JSON keeps rules, names, descriptions and tags. */
export function writeBoards(file: BoardFile, format: ExportFormat): string {
  checkArguments({ file, format });
  const boards = file.boards.map((board) => ({ ...board, puzzle: remade(board.puzzle) }));
  return writeChecked({ ...file, boards }, format);
}

/** The snakes and ladders, by starting square. */
export function listJumps(puzzle: Puzzle): Jump[] {
  checkArguments({ puzzle });
  return listChecked(remade(puzzle));
}

/** The least number of rolls, or -1, from the start or from the square where a token rests. */
export function solve(puzzle: Puzzle, from?: number | null): Solution {
  checkArguments({ puzzle, from });
  return solveChecked(remade(puzzle), from);
}

/** Where each of `rolls` takes the token. */
export function replay(puzzle: Puzzle, rolls: readonly number[], from?: number | null): Replay {
  checkArguments({ puzzle, rolls, from });
  return replayChecked(remade(puzzle), rolls, from);
}

/** The usual mistakes that get a board wrong. Null unless its rules are LeetCode 909's. */
export function wrongAnswers(puzzle: Puzzle): WrongAnswer[] | null {
  checkArguments({ puzzle });
  return findWrongAnswers(remade(puzzle));
}

/** Exact figures for a game with random rolls. Each is computed when its method is called. */
export function analyze(puzzle: Puzzle): Analysis {
  checkArguments({ puzzle });
  return analyzeChecked(remade(puzzle));
}

/** Exact figures for a game of several players, from the start or from the middle. */
export function race(puzzle: Puzzle, raceOptions?: RaceOptions): Race {
  checkArguments({ puzzle, raceOptions });
  return raceChecked(remade(puzzle), raceOptions);
}

/** The board with a few jump ends moved, so that a game lasts as long as is asked. */
export function tunePuzzle(puzzle: Puzzle, tuning: TuneRequest): TunedPuzzle {
  checkArguments({ puzzle, tuning });
  return tuneChecked(remade(puzzle), tuning);
}

/** A board that can always be finished. The same request and seed give the same board. */
export function generatePuzzle(request?: GenerateRequest): GeneratedPuzzle {
  checkArguments({ request });
  return generateChecked(request);
}

/** An SVG picture, with no script or outside reference. */
export function drawBoard(puzzle: Puzzle, drawOptions?: DrawOptions): string {
  checkArguments({ puzzle, drawOptions });
  return drawChecked(remade(puzzle), drawOptions);
}

/** A puzzle is plain data, which its holder may have altered since it was checked. */
function remade(puzzle: Puzzle): Puzzle {
  const { rows, columns, rules } = puzzle;
  return makeChecked({ rows, columns, rules, jumps: listChecked(puzzle) });
}

function checkText(text: string | Uint8Array, options: ParseOptions | undefined): string {
  checkArguments({ text, options });
  return typeof text === 'string' ? text : decodeText(text);
}
