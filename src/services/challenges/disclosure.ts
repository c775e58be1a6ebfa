// What a challenge shows, to whom and when. Everything below `Challenge` in the schema asks here.
import { markOf } from '../../store/challenges/marks.js';
import type { Challenge, Player } from '../../store/challenges/model.js';
import { owns } from '../access.js';
import type { Caller } from '../caller.js';
import { CHALLENGE_LIMITS } from './limits.js';

/** A challenge, with the player whose token came with it. That opens nothing elsewhere in the operation. */
export interface Visit extends Challenge {
  readonly player?: Player;
}

/** A puzzle, a player or an attempt, and the visit on which it was reached. */
export type OnVisit<Thing> = Thing & { readonly visit: Visit };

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

export function shownCount(caller: Caller, challenge: Challenge): number {
  return owns(caller, challenge) ? challenge.puzzleCount : openedCount(challenge);
}

export function attemptsAllowed({ maxAttempts }: Challenge): number {
  return maxAttempts ?? CHALLENGE_LIMITS.attempts;
}

/** Whether the answer to a puzzle shows. */
export function isRevealed(caller: Caller, visit: Visit, puzzle: number): boolean {
  if (owns(caller, visit)) return true;
  if (visit.reveal === 'NEVER') return false;
  if (isClosed(visit)) return true;
  if (visit.reveal === 'WHEN_CLOSED' || !visit.player) return false;
  const { solved, attempts } = markOf(visit.player, puzzle);
  return solved || attempts >= attemptsAllowed(visit);
}

export function showsStandings(caller: Caller, challenge: Challenge): boolean {
  return challenge.showStandings || owns(caller, challenge);
}

export function showsAttempts(caller: Caller, { id, visit }: OnVisit<Player>): boolean {
  return visit.player?.id === id || owns(caller, visit);
}
