import { rethrowAt } from '../../common/refusal.js';
import { checkSeats, type Race, type RaceOptions } from '../../engine/analysis/race.js';
import type { TunedPuzzle, TuneRequest } from '../../engine/generator/tune.js';
import type { Caller } from '../caller.js';
import { computeCached, puzzleOf, type Playable } from './compute.js';
import { readPuzzle, type PuzzleRequest } from './read-puzzle.js';

/** A board, and the checked square of each player. */
export interface Seated {
  readonly playable: Playable;
  readonly from: readonly number[];
}

export async function seatPlayers(
  caller: Caller,
  playable: Playable,
  options: RaceOptions,
): Promise<Seated> {
  return { playable, from: checkSeats(await puzzleOf(caller, playable), options) };
}

export async function raceFigureOf<Name extends keyof Race>(
  caller: Caller,
  { playable, from }: Seated,
  name: Name,
  ...[argument]: Parameters<Race[Name]>
): Promise<ReturnType<Race[Name]>> {
  const key = { kind: `race ${from.join()} ${name} ${argument}` };
  const { value } = await computeCached(caller, playable, key, (puzzle) => ({
    name: 'raceFigure',
    args: [puzzle, from, name, argument],
  }));
  return value as ReturnType<Race[Name]>;
}

export async function tune(
  caller: Caller,
  { puzzle, ...request }: TuneRequest & { puzzle: PuzzleRequest },
): Promise<TunedPuzzle> {
  const given = await readPuzzle(caller, puzzle).catch(rethrowAt(['puzzle']));
  return caller.scheduler.compute({ name: 'tunePuzzle', args: [given, request] });
}
