import { useSyncExternalStore } from 'react';
import type { ChallengeSettingsFragment } from '../generated/graphql.js';
import { dateInWords, HOUR_MS } from '../ui/dates.js';

type Times = Pick<ChallengeSettingsFragment, 'opensAt' | 'closesAt'>;
type Phase = 'waiting' | 'open' | 'closed';

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1_000);
  return () => clearInterval(timer);
}

function phaseOf({ opensAt, closesAt }: Times): Phase {
  if (closesAt !== null && Date.parse(closesAt) <= Date.now()) return 'closed';
  return Date.parse(opensAt) > Date.now() ? 'waiting' : 'open';
}

/** By this device's clock, so only for show: the server decides what it takes. */
export function usePhase(times: Times): Phase {
  return useSyncExternalStore(everySecond, () => phaseOf(times));
}

export function scheduleInWords(phase: Phase, { opensAt, closesAt }: Times): string {
  if (phase === 'waiting') return `Opens ${dateInWords(opensAt)}`;
  if (closesAt === null) return 'Open';
  return `${phase === 'open' ? 'Open until' : 'Closed'} ${dateInWords(closesAt)}`;
}

/** When a challenge whose puzzles open one by one opens that of this number. */
export function openingOf(
  { opensAt, hoursBetweenPuzzles }: ChallengeSettingsFragment,
  number: number,
): string {
  const hours = (number - 1) * (hoursBetweenPuzzles ?? 0);
  return new Date(Date.parse(opensAt) + hours * HOUR_MS).toISOString();
}
