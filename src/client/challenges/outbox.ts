import { useEffect, useEffectEvent, useState } from 'react';
import { client } from '../api/client.js';
import { isPassing, refusalOf } from '../api/errors.js';
import { SubmitAttemptDocument } from '../generated/graphql.js';
import { keepSeat, seats, type Seat } from './seat.js';

const RETRY_MS = 3_000;
const PATIENCE_MS = 15_000;

/** A request's context. Without it, one that a lost connection has swallowed would wait for minutes. */
export function withDeadline(): { fetchOptions: RequestInit } {
  return { fetchOptions: { signal: AbortSignal.timeout(PATIENCE_MS) } };
}

export interface Outbox {
  readonly handIn: (puzzle: number, rolls: readonly number[]) => void;
  readonly state: 'empty' | 'sending' | 'waiting';
  readonly unsent: Seat['unsent'];
  /** Why the last attempt was not taken. */
  readonly refusal?: unknown;
}

/** Sends an attempt until the server has answered. The outbox is empty once `onTaken` has succeeded too. */
export function useOutbox(seat: Seat, onTaken: () => Promise<void>): Outbox {
  const { challengeId, playerToken, unsent } = seat;
  const [failures, setFailures] = useState(0);
  const [refusal, setRefusal] = useState<unknown>();

  const send = useEffectEvent(async () => {
    try {
      await client.mutate({
        mutation: SubmitAttemptDocument,
        variables: { input: { playerToken, ...unsent! } },
        context: withDeadline(),
      });
      await onTaken();
    } catch (error) {
      if (isPassing(refusalOf(error)?.code ?? 'UNAVAILABLE'))
        return setFailures((count) => count + 1);
      setRefusal(error);
    }
    setFailures(0);
    const now = seats().find((other) => other.unsent?.key === unsent!.key);
    if (now) keepSeat(challengeId, { ...now, unsent: undefined });
  });

  const key = unsent?.key;
  useEffect(() => {
    if (key === undefined) return;
    const timer = setTimeout(() => void send(), failures === 0 ? 0 : RETRY_MS);
    return () => clearTimeout(timer);
  }, [key, failures]);

  function handIn(puzzle: number, rolls: readonly number[]): void {
    setRefusal(undefined);
    // `randomUUID` needs https, which a classroom's server seldom has.
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    keepSeat(challengeId, { ...seat, unsent: { puzzle, rolls: [...rolls], key } });
  }
  return {
    handIn,
    unsent,
    refusal,
    state: !unsent ? 'empty' : failures > 0 ? 'waiting' : 'sending',
  };
}
