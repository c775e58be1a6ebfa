// Between the API's form of a puzzle and the engine's.
import { useMemo } from 'react';
import { checkLimit } from '../../common/refusal.js';
import { checkNoCycle, pairsFromJumps } from '../../engine/puzzle/layout.js';
import { checkCount, LIMITS } from '../../engine/puzzle/limits.js';
import { lastSquare, listJumps } from '../../engine/puzzle/puzzle.js';
import type { Jump, Puzzle, Size } from '../../engine/puzzle/puzzle.js';
import { resolveRules, type Rules, type RulesInput } from '../../engine/puzzle/rules.js';
import type { BoardFieldsFragment, PuzzleInput } from '../generated/graphql.js';

/** What the fragment `PuzzleFields` selects. */
interface PuzzleFields extends Size {
  readonly jumps: readonly Jump[];
  readonly rules: RulesInput;
}

/** A puzzle and the words that go with it, saved or not. */
export interface Draft {
  readonly name: string;
  readonly description: string;
  readonly tags: readonly string[];
  readonly puzzle: Puzzle;
}

/** Checks as the server does, and throws the same `Refusal`. Only the server needs the hash. */
export function toPuzzle({ rows, columns, jumps, rules: input }: PuzzleFields): Puzzle {
  checkCount(['rows'], rows, Infinity);
  checkCount(['columns'], columns, Infinity);
  checkLimit('The number of squares', lastSquare({ rows, columns }), LIMITS.squares);
  const jumpPairs = pairsFromJumps(jumps, { rows, columns });
  const rules = resolveRules(input);
  if (rules.chainJumps) checkNoCycle(jumpPairs);
  return { rows, columns, jumpPairs, rules, hash: '' };
}

export function fieldsOf(puzzle: Puzzle): PuzzleFields {
  const { rows, columns, rules } = puzzle;
  return { rows, columns, jumps: listJumps(puzzle), rules };
}

/** It names every rule, so that an update turns off those that are off here. */
export function toPuzzleInput(puzzle: Puzzle): PuzzleInput {
  return fieldsOf(puzzle) as PuzzleInput;
}

/** Its puzzle stays the same object, and so a game goes on, when something else of it changes. */
export function useSavedDraft(board: BoardFieldsFragment): Draft {
  const { name, description, tags, rows, columns, jumps } = board;
  // A new rule fails to compile here until the fragment selects it.
  const rules: Rules = board.rules;
  const puzzle = useMemo(
    () => toPuzzle({ rows, columns, jumps, rules }),
    [rows, columns, jumps, rules],
  );
  return { name, description: description ?? '', tags, puzzle };
}
