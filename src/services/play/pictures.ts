import { checkDrawable, retitle, type Overlay, type Theme } from '../../engine/picture/draw.js';
import type { Caller } from '../caller.js';
import { computeCached, isStored, movesOn, type Playable } from './compute.js';

const LIGHT_MOVES = 1_000;

/** One picture is cached for each hash; a board's name, which can change, goes in afterwards. */
export async function pictureOf(
  caller: Caller,
  playable: Playable,
  overlay: Overlay,
  theme: Theme,
): Promise<string> {
  checkDrawable(playable);
  const key = { hash: playable.hash, kind: `svg ${overlay} ${theme}` };
  const { value } = await computeCached(caller, playable, key, (puzzle) => ({
    name: 'drawBoard',
    args: [puzzle, { overlay, theme }],
    light: movesOn(puzzle) <= LIGHT_MOVES,
  }));
  caller.budget.spendOnText(value);
  return isStored(playable) ? retitle(value, playable.name) : value;
}
