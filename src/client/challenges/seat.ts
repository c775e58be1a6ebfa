// What a player's browser keeps, so that a reload or a dropped connection loses nothing.
import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';

export interface Seat {
  readonly challengeId: string;
  /** The one that it was last seen under; the owner can replace it. */
  readonly code: string;
  readonly playerToken: string;
  /** An attempt of which the server may or may not have heard. Its key lets it be sent again. */
  readonly unsent?: { readonly puzzle: number; readonly rolls: number[]; readonly key: string };
}

const STORAGE_KEY = 'ladderboard.seats';

export const seats = makeVar(readSeats());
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
