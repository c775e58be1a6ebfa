// A game for several people at one screen. All of it follows from the dice that were thrown.
import { useLocation, useNavigate } from 'react-router';
import { faceChances } from '../../engine/puzzle/dice.js';
import type { Move } from '../../engine/puzzle/move.js';
import { startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import type { Rules } from '../../engine/puzzle/rules.js';
import { Transition } from '../../engine/puzzle/transition.js';
import { IN_PLACE } from '../ui/in-place.js';

/** The face of each die. */
type Throw = readonly number[];

export interface Party {
  readonly players: number;
  readonly throws: readonly Throw[];
}

export interface Position {
  /** Each seat's moves. Seats are counted from 0. */
  readonly moves: readonly (readonly Move[])[];
  /** Who rolls next, or has won. */
  readonly seat: number;
  readonly isWon: boolean;
  readonly last?: { readonly seat: number; readonly move: Move };
  /** Each seat's square when a square last told the whole story, which in a streak it does not. */
  readonly settled: readonly number[];
}

export function positionOf(puzzle: Puzzle, { players, throws }: Party): Position {
  const transition = new Transition(puzzle);
  const settled = new Array<number>(players).fill(startSquare(puzzle));
  const states = settled.map((square) => transition.stateOn(square));
  const moves = settled.map((): Move[] => []);
  let [seat, isWon] = [0, false];
  let last: Position['last'];

  for (const faces of throws) {
    if (isWon) break;
    const [state, total] = [states[seat]!, faces.reduce((sum, face) => sum + face)];
    const next = (states[seat] = transition.next(state, total));
    last = { seat, move: transition.move(state, total) };
    moves[seat]!.push(last.move);
    if (!transition.isMidTurn(next)) settled[seat] = last.move.to;
    isWon = next === transition.finish;
    const keepsTurn = transition.keepsTurn(state, total, new Set(faces).size === 1);
    if (!isWon && !keepsTurn) seat = (seat + 1) % players;
  }
  return { moves, seat, isWon, last, settled };
}

export function throwDice(rules: Rules): Throw {
  const chances = faceChances(rules);
  return Array.from({ length: rules.dice }, () => {
    let left = Math.random();
    // Rounding can leave a sliver past the last face.
    return (
      chances.findIndex((chance) => (left -= chance) < 0) + 1 || chances.findLastIndex(Boolean) + 1
    );
  });
}

/** Kept in the history entry, so a reload or Back finds the game as it was. */
export function useParty(): [Party | undefined, (party: Party) => void] {
  const location = useLocation();
  const navigate = useNavigate();
  const kept = location.state as { party?: Party } | null;
  const { search, hash } = location;
  return [
    kept?.party,
    (party) => void navigate({ search, hash }, { ...IN_PLACE, state: { ...kept, party } }),
  ];
}
