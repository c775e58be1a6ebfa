// Each edit gives a new puzzle, or throws a `Refusal` and changes nothing.
import { badInput } from '../../common/refusal.js';
import { jumpEnd, lastSquare, listJumps } from '../../engine/puzzle/puzzle.js';
import type { Jump, Puzzle, Size } from '../../engine/puzzle/puzzle.js';
import { resolveRules, type RulesInput } from '../../engine/puzzle/rules.js';
import { fieldsOf, toPuzzle } from '../board/puzzle-fields.js';
import { jumpInWords } from '../board/words.js';

export function withJumps(puzzle: Puzzle, jumps: readonly Jump[]): Puzzle {
  return toPuzzle({ ...fieldsOf(puzzle), jumps });
}

export function withoutJump(puzzle: Puzzle, { from }: Jump): Puzzle {
  return withJumps(
    puzzle,
    listJumps(puzzle).filter((jump) => jump.from !== from),
  );
}

export function withJump(puzzle: Puzzle, jump: Jump, replaced?: Jump): Puzzle {
  const { from, to } = jump;
  const others = replaced ? withoutJump(puzzle, replaced) : puzzle;
  const taken = jumpEnd(others, from);
  if (from === to) throw badInput([], 'A snake or ladder needs two different squares.');
  if (taken !== undefined) {
    throw badInput([], `The ${jumpInWords({ from, to: taken })} already starts on that square.`);
  }
  return withJumps(puzzle, [...listJumps(others), jump]);
}

/** Jumps keep their numbers. Those that no longer fit are left out. */
export function withSize(puzzle: Puzzle, { rows, columns }: Size): Puzzle {
  const last = lastSquare({ rows, columns });
  const jumps = listJumps(puzzle).filter(({ from, to }) => from <= last && to <= last);
  return toPuzzle({ rows, columns, jumps, rules: puzzle.rules });
}

export function withRule(puzzle: Puzzle, rule: RulesInput): Puzzle {
  return toPuzzle({ ...fieldsOf(puzzle), rules: resolveRules(rule, puzzle.rules) });
}
