// The flags that say how to read a board, and by which rules it is played.
import type { Command } from 'commander';
import { TEXT_FORMATS, type TextFormat } from '../engine/formats/format.js';
import {
  DEFAULT_RULES,
  OVERSHOOTS,
  STARTS,
  type Rules,
  type RulesInput,
} from '../engine/puzzle/rules.js';
import { choiceOption, count, decimals } from './flags.js';

export const FILE_HELP = 'Boards in any format, or - for standard input';

export interface BoardFlags extends RulesInput {
  readonly rows?: number;
  readonly columns?: number;
}

export interface ReadingFlags extends BoardFlags {
  readonly format?: TextFormat;
}

export function addReadingFlags(command: Command): Command {
  command
    .optionsGroup('Reading (by default, what the file says or implies):')
    .addOption(choiceOption('--format <format>', "The file's format", TEXT_FORMATS));
  return addBoardFlags(command);
}

/** Each rule's flag is its name in the API, in kebab case. */
export function addBoardFlags(command: Command): Command {
  return command
    .option('--rows <count>', "The board's height", count)
    .option('--columns <count>', "The board's width", count)
    .optionsGroup("Rules (LeetCode 909's, unless a flag or the file says otherwise):")
    .addOption(choiceOption('--start <where>', 'Where the token starts', STARTS))
    .addOption(choiceOption('--overshoot <rule>', 'On a roll past the last square', OVERSHOOTS))
    .option('--chain-jumps', 'Follow a jump that starts where another ends')
    .option('--no-chain-jumps', 'Take at most one jump a roll')
    .option('--dice <count>', 'The number of dice', count)
    .option('--faces <count>', 'The faces of each die', count)
    .option('--weights <list>', 'A weight for each face, such as 1,1,1,1,1,2', decimals)
    .option('--roll-again-on-highest', 'The highest roll does not end the turn')
    .option('--no-roll-again-on-highest', 'Every roll ends the turn');
}

export function rulesOf(flags: RulesInput): RulesInput {
  const names = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
  return Object.fromEntries(names.map((name) => [name, flags[name]]));
}
