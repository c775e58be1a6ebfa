import { analyze, type Analysis, type FigureName } from '../engine/analysis/analyze.js';
import { generatePuzzle } from '../engine/generator/generate.js';
import {
  parseBoards,
  parsePuzzle,
  type ParsedFile,
  type ParseOptions,
} from '../engine/formats/parse.js';
import { drawBoard } from '../engine/picture/draw.js';
import { countShortestGames } from '../engine/search/count.js';
import type { Puzzle } from '../engine/puzzle/puzzle.js';
import { solve, type Solution } from '../engine/search/search.js';

/** The figures of one board are asked for one after another, and share most of their work. */
let latest: { hash: string; analysis: Analysis } | undefined;

function figure(puzzle: Puzzle, name: FigureName, argument?: number): unknown {
  if (latest?.hash !== puzzle.hash) latest = { hash: puzzle.hash, analysis: analyze(puzzle) };
  return latest.analysis[name](argument as number);
}

function parseAndSolve(
  text: string,
  options: ParseOptions,
): ParsedFile & { solutions: Solution[] } {
  const file = parseBoards(text, options);
  return { ...file, solutions: solveEach(file.boards.map(({ puzzle }) => puzzle)) };
}

const solveEach = (puzzles: readonly Puzzle[]): Solution[] =>
  puzzles.map((puzzle) => solve(puzzle));

/** Everything that can be slow. Each takes and gives plain data, so either thread can run it. */
const JOBS = {
  solve,
  solveEach,
  count: (puzzle: Puzzle, from: number): string => String(countShortestGames(puzzle, from)),
  figure,
  drawBoard,
  generatePuzzle,
  parsePuzzle,
  parseBoards,
  parseAndSolve,
};

export type JobName = keyof typeof JOBS;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly args: Parameters<(typeof JOBS)[Name]>;
}

export function runJob<Name extends JobName>({ name, args }: Job<Name>): JobResult<Name> {
  return (JOBS[name] as (...given: typeof args) => JobResult<Name>)(...args);
}
