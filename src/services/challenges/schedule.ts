// What the clock has opened or closed.
import type { Challenge } from '../../store/challenges/model.js';

const HOUR_MS = 60 * 60_000;

export function isClosed({ closesAt }: Challenge): boolean {
  return closesAt !== null && closesAt.getTime() <= Date.now();
}

/** How many of its puzzles have opened. None opens after it has closed. */
export function openedCount({
  opensAt,
  closesAt,
  hoursBetweenPuzzles,
  puzzleCount,
}: Challenge): number {
  const openMs = Math.min(Date.now(), closesAt?.getTime() ?? Infinity) - opensAt.getTime();
  if (openMs < 0) return 0;
  if (hoursBetweenPuzzles === null) return puzzleCount;
  return Math.min(puzzleCount, 1 + Math.floor(openMs / (hoursBetweenPuzzles * HOUR_MS)));
}
