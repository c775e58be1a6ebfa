// What a player's browser keeps, so that a reload or a dropped connection loses nothing.
import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { client } from '../api/client.js';
import { refusalOf } from '../api/errors.js';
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

export interface Outbox {
  readonly handIn: (puzzle: number, rolls: readonly number[]) => void;
  readonly state: 'empty' | 'sending' | 'waiting';
  readonly unsent: Seat['unsent'];
  /** Why the last attempt was not taken. */
  readonly refusal?: unknown;
}

/** Sends an attempt until the server has answered. `onTaken` runs before the outbox is empty again. */
export function useOutbox(seat: Seat, onTaken: () => Promise<void>): Outbox {
  const { challengeId, playerToken, unsent } = seat;
  const [failures, setFailures] = useState(0);
  const [refusal, setRefusal] = useState<unknown>();

  const send = useEffectEvent(async () => {
    try {
      await client.mutate({
        mutation: SubmitAttemptDocument,
        variables: { input: { playerToken, ...unsent! } },
      });
      await onTaken();
    } catch (error) {
      const code = refusalOf(error)?.code ?? 'UNAVAILABLE';
      if (code === 'UNAVAILABLE' || code === 'RATE_LIMITED')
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
