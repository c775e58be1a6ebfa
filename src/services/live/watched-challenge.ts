import type { Visit } from '../../store/challenges/model.js';
import {
  activityStamps,
  challengesByCode,
  playerStamps,
  type ReadStamps,
} from '../../store/stamps.js';
import { showsStandings } from '../access.js';
import type { Caller } from '../caller.js';
import { readCode } from '../challenges/code.js';
import { findChallenge } from '../challenges/find.js';
import { isClosed, openedCount } from '../challenges/schedule.js';
import { hashSecret } from '../secrets.js';
import type { Watch } from './watcher.js';

export interface WatchChallengeRequest {
  readonly code: string;
  readonly playerToken?: string | null;
  /** Whether the reply will tell of other players. If not, their attempts need not make it run again. */
  readonly readsStandings: boolean;
}

/** By code: what the owner has set, and what the clock has opened or closed. */
const challengeStamps: ReadStamps = async (database, codes) => {
  const challenges = await challengesByCode(database, codes);
  return new Map(
    challenges.map((challenge) => {
      const { version: _version, quotaBytes: _quotaBytes, ...settings } = challenge;
      return [
        challenge.code,
        JSON.stringify([settings, openedCount(challenge), isClosed(challenge)]),
      ];
    }),
  );
};

export async function watchChallenge(
  caller: Caller,
  watch: Watch,
  request: WatchChallengeRequest,
): Promise<Visit | null> {
  const { playerToken, readsStandings } = request;
  const code = readCode(request.code);
  if (code === undefined) return null;
  await Promise.all([
    watch(challengeStamps, code),
    playerToken != null && watch(playerStamps, hashSecret(playerToken)),
  ]);
  const visit = await findChallenge(caller, code, playerToken);
  if (visit && readsStandings && showsStandings(caller, visit)) await watch(activityStamps, code);
  return visit;
}
