// The flags that say how to read a board, and by which rules it is played.
import type { Command } from 'commander';
import { TEXT_FORMATS, type TextFormat } from '../engine/formats/format.js';
import { RULE_NAMES, RULES, type Rule } from '../engine/puzzle/rule-table.js';
import type { RulesInput } from '../engine/puzzle/rules.js';
import { choiceOption, count, decimals, integer } from './flags.js';

export const FILE_HELP = 'Boards in any format, or - for standard input';

export interface BoardFlags extends RulesInput {
  readonly rows?: number;
  readonly columns?: number;
}

export interface ReadingFlags extends BoardFlags {
  readonly format?: TextFormat;
  readonly countFrom?: number;
}

export function addReadingFlags(command: Command): Command {
  command
    .optionsGroup('Reading (by default, what the file says or implies):')
    .addOption(choiceOption('--format <format>', "The file's format", TEXT_FORMATS))
    .option('--count-from <square>', 'The number of the first square in the file: 0 or 1', integer);
  return addBoardFlags(command);
}

/** Each rule's flag is its name in the API, in kebab case. */
export function addBoardFlags(command: Command): Command {
  command
    .option('--rows <count>', "The board's height", count)
    .option('--columns <count>', "The board's width", count)
    .optionsGroup("Rules (LeetCode 909's, unless a flag or the file says otherwise):");
  for (const name of RULE_NAMES) {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    addRuleFlag(command, flag, RULES[name]);
  }
  return command;
}

function addRuleFlag(command: Command, flag: string, rule: Rule): Command {
  const help = rule.description.slice(0, -1);
  switch (rule.kind) {
    case 'boolean':
      return command.option(`--${flag}`, help).option(`--no-${flag}`, `Turns --${flag} off`);
    case 'count':
      return command.option(`--${flag} <count>`, help, count);
    case 'numbers':
      return command.option(`--${flag} <list>`, help, decimals);
    case 'choice':
      return command.addOption(choiceOption(`--${flag} <rule>`, help, Object.keys(rule.choices)));
  }
}

export function rulesOf(flags: RulesInput): RulesInput {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, flags[name]]));
}
