import type { Challenge } from '../../store/challenges/model.js';

export const CHALLENGE_LIMITS = {
  puzzles: 366,
  players: 2_000,
  /** Of one player at one puzzle. */
  attempts: 100,
  rolls: 2_000,
  hoursBetweenPuzzles: 366 * 24,
} as const;

export function attemptsAllowed({ maxAttempts }: Challenge): number {
  return maxAttempts ?? CHALLENGE_LIMITS.attempts;
}
