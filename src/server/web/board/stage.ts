import { markup, Markup } from '../../../common/markup.js';
import { Refusal } from '../../../common/refusal.js';
import { describeBoard } from '../../../engine/picture/describe.js';
import { OVERLAYS, type Overlay } from '../../../engine/picture/draw.js';
import type { Puzzle } from '../../../engine/puzzle/puzzle.js';
import type { Caller } from '../../../services/caller.js';
import { isStored, type Playable } from '../../../services/play/compute.js';
import { pictureOf } from '../../../services/play/pictures.js';
import type { Control } from '../pages/parts.js';
import { inlinePicture, linkedPicture } from '../pages/pictures.js';
import { orRefusal } from './or-refusal.js';

interface StageRequest {
  readonly playable: Playable;
  readonly puzzle: Puzzle;
  readonly solvable: boolean;
  readonly overlay: Overlay;
  readonly control: Control;
}

export interface Stage {
  readonly content: Markup;
  readonly isDrawn: boolean;
}

/** A board with a longer side than this has numbers too small for a phone. */
const MAX_UNZOOMED_SIDE = 12;
/** A board up to this side would look blown up at the full height. */
const MAX_SMALL_SIDE = 4;

/** The picture, with its overlays to choose from and a layer for the token. */
export async function drawStage(caller: Caller, request: StageRequest): Promise<Stage> {
  const sheet = await orRefusal(drawSheet(caller, request));
  if (!(sheet instanceof Refusal)) return { content: frame(request, sheet), isDrawn: true };

  const plainRequest = { ...request, overlay: 'NONE' } as const;
  const plain =
    request.overlay === 'NONE' ? sheet : await orRefusal(drawSheet(caller, plainRequest));
  if (plain instanceof Refusal) {
    const content = markup`<p class="undrawn"><strong>Too large to draw.</strong> ${plain.message}</p>`;
    return { content, isDrawn: false };
  }
  const notice = markup`<p class="notice"><strong>That overlay cannot be drawn.</strong> ${sheet.message}</p>`;
  return { content: frame(plainRequest, plain, notice), isDrawn: true };
}

async function drawSheet(caller: Caller, request: StageRequest): Promise<Markup> {
  const { playable, puzzle, overlay } = request;
  // An overlay can widen the picture, and the token's layer must have the same frame.
  const svg = await pictureOf(caller, playable, overlay, 'LIGHT');
  const [frameAttributes] = /viewBox="[^"]*" width="\d+" height="\d+"/.exec(svg)!;
  const picture = isStored(playable)
    ? linkedPicture(playable, overlay, describeBoard(puzzle))
    : await inlinePicture(caller, puzzle, overlay);
  return markup`<div class="sheet">${picture}<svg id="pieces" ${new Markup(frameAttributes)} aria-hidden="true"></svg></div>`;
}

function frame(request: StageRequest, sheet: Markup, notice?: Markup): Markup {
  const { puzzle, solvable, overlay, control } = request;
  const labels: Record<Overlay, string> = {
    NONE: 'Board',
    SOLUTION: solvable ? 'Route' : 'Blockage',
    HEAT_MAP: 'Heat map',
  };
  const longerSide = Math.max(puzzle.rows, puzzle.columns);
  const canZoom = longerSide > MAX_UNZOOMED_SIDE;
  const isSmall = longerSide <= MAX_SMALL_SIDE;
  return markup`<div class="card stage${isSmall && ' small'}">
  ${notice}
  <div class="toolbar">
    <div class="segments" role="group" aria-label="Picture">
      ${OVERLAYS.map((each) => control('overlay', each, labels[each], each === overlay))}
    </div>
    ${canZoom && markup`<label class="tick"><input id="zoom" type="checkbox"> Zoom in</label>`}
  </div>
  <div id="viewport"${canZoom && markup` tabindex="0" role="group" aria-label="The board"`}>${sheet}</div>
</div>`;
}
