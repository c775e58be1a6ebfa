import { useMemo } from 'react';
import type { Puzzle } from '../../engine/puzzle/puzzle.js';
import { solve, type Solution } from '../../engine/search/search.js';

/** The browser runs the server's own search, so an answer needs no request. */
export function useSolution(puzzle: Puzzle): Solution {
  return useMemo(() => solve(puzzle), [puzzle]);
}
