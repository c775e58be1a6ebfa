import { ANALYSIS_VERSION, type Analysis, type FigureName } from '../../engine/analysis/analyze.js';
import type { Caller } from '../caller.js';
import { computeCached, movesOn, type Playable } from './compute.js';

const LIGHT_MOVES = 2_400;

/** Their work grows with the length of a game or with the jumps, which the size does not bound. */
const OPEN_ENDED = new Set<FigureName>([
  'mode',
  'quantile',
  'distribution',
  'winOdds',
  'turnsAddedIfRemoved',
]);

/** One figure of a board's analysis. Only those without an argument are kept in the database. */
export async function figureOf<Name extends FigureName>(
  caller: Caller,
  playable: Playable,
  name: Name,
  ...[argument]: Parameters<Analysis[Name]>
): Promise<ReturnType<Analysis[Name]>> {
  const { hash } = playable;
  const key =
    argument === undefined
      ? { hash, kind: name, version: ANALYSIS_VERSION }
      : { hash, kind: `${name} ${argument}` };
  const { value } = await computeCached(caller, playable, key, (puzzle) => ({
    name: 'figure',
    args: [puzzle, name, argument],
    light: !OPEN_ENDED.has(name) && movesOn(puzzle) <= LIGHT_MOVES,
  }));
  return value as ReturnType<Analysis[Name]>;
}
