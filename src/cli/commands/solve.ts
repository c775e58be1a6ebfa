import type { Command } from 'commander';
import { Refusal } from '../../common/refusal.js';
import { lastSquare } from '../../engine/puzzle/puzzle.js';
import { findWarnings } from '../../engine/puzzle/warnings.js';
import { solve, type Solution } from '../../engine/search/search.js';
import { addReadingFlags, FILE_HELP, type ReadingFlags } from '../board-flags.js';
import { attempt } from '../failure.js';
import { examples, integer, jsonOption, type JsonFlag } from '../flags.js';
import { placeOf, readBoards, type InputBoard, type InputFile } from '../input.js';
import { complain, jsonList, print } from '../output.js';
import { timeBudget } from '../time-budget.js';

interface SolveFlags extends ReadingFlags, JsonFlag {
  readonly path?: boolean;
  readonly from?: number;
}

export function define(command: Command): void {
  command
    .argument('<file>', FILE_HELP)
    .option('--path', 'Add the rolls of one shortest game')
    .option('--from <square>', 'Start with the token resting on this square', integer)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'ladderboard solve board.txt',
        'ladderboard solve board.csv --path --start off-board --overshoot bounce',
        'ladderboard solve - --format hackerrank < cases.txt',
      ),
    );
  addReadingFlags(command).action(solveFile);
}

async function solveFile(path: string, flags: SolveFlags): Promise<void> {
  const file = await readBoards(path, flags);
  if (flags.json) return print(jsonList(answers(file, flags, asJson)));
  await print(answers(file, flags, asLine));
  // Of many boards, warnings would bury the answers.
  if (file.boards.length !== 1) return;
  for (const { message } of findWarnings(file.boards[0]!.puzzle)) complain(`Warning: ${message}`);
}

/** Up to here, setting a clock takes longer than most searches, and none takes long. */
const UNTIMED_SQUARES = 2_500;

type Presenter<T> = (answer: Solution | Refusal, flags: SolveFlags, board: InputBoard) => T;

function* answers<T>(file: InputFile, flags: SolveFlags, present: Presenter<T>): Generator<T> {
  for (const [index, board] of file.boards.entries()) {
    const search = (): Solution => solve(board.puzzle, flags.from);
    const isSmall = lastSquare(board.puzzle) <= UNTIMED_SQUARES;
    const answer = attempt(placeOf(file, index), isSmall ? search : () => timeBudget()(search));
    yield present(answer, flags, board);
  }
}

/** A refused board keeps its line, so that line n is always board n. */
function asLine(answer: Solution | Refusal, { path }: SolveFlags): string {
  if (answer instanceof Refusal) return 'refused\n';
  const { moves, rolls } = answer;
  return path && moves > 0 ? `${moves}: ${rolls.join(' ')}\n` : `${moves}\n`;
}

function asJson(answer: Solution | Refusal, { path }: SolveFlags, board: InputBoard): object {
  const about = { name: board.name ?? null, line: board.line };
  if (answer instanceof Refusal) return { ...about, refused: { moves: answer.message } };
  const { moves, rolls, farthestSquare } = answer;
  const warnings = findWarnings(board.puzzle);
  return { ...about, moves, ...(path && { rolls }), farthestSquare, warnings };
}
