import type { Puzzle } from '../puzzle/puzzle.js';
import { rulesInWords } from '../puzzle/rule-table.js';
import { BASIC_RULES, changesOnly, DEFAULT_RULES } from '../puzzle/rules.js';

const hasNoHouseRule = changesOnly(...BASIC_RULES);

/** None without a house rule. With one, each rule that is not the default or shown by the board. */
export function rulesToPrint(puzzle: Puzzle): string[] {
  if (hasNoHouseRule(puzzle.rules)) return [];
  const usual = rulesInWords({ ...puzzle, rules: { ...DEFAULT_RULES, start: puzzle.rules.start } });
  return rulesInWords(puzzle).filter((sentence) => !usual.includes(sentence));
}
