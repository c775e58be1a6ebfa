// What a player's browser keeps, so that a reload or a dropped connection loses nothing.
import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { client } from '../api/client.js';
import { isPassing, refusalOf } from '../api/errors.js';
import { SubmitAttemptDocument } from '../generated/graphql.js';

export interface Seat {
  readonly challengeId: string;
  /** The one that it was last seen under; the owner can replace it. */
  readonly code: string;
  readonly playerToken: string;
  /** An attempt of which the server may or may not have heard. Its key lets it be sent again. */
  readonly unsent?: { readonly puzzle: number; readonly rolls: number[]; readonly key: string };
}

const STORAGE_KEY = 'ladderboard.seats';
const RETRY_MS = 3_000;
const PATIENCE_MS = 15_000;

const seats = makeVar(readSeats());
// Another tab may join, or hand in.
addEventListener('storage', () => seats(readSeats()));

function readSeats(): readonly Seat[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as Seat[];
  } catch {
    return [];
  }
}

export const useSeats = (): readonly Seat[] => useReactiveVar(seats);

/** With no `seat`, it forgets the player. */
export function keepSeat(challengeId: string, seat?: Seat): void {
  seats([...seats().filter((other) => other.challengeId !== challengeId), ...(seat ? [seat] : [])]);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(seats()));
  } catch {
    // A browser that stores nothing can still play until its page is closed.
  }
}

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
