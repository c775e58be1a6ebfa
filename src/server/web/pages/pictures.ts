// The two ways to put a picture in a page so that it follows the reader's colour scheme.
import { markup, Markup } from '../../../common/markup.js';
import type { Overlay } from '../../../engine/picture/draw.js';
import type { Puzzle } from '../../../engine/puzzle/puzzle.js';
import type { Caller } from '../../../services/caller.js';
import { pictureOf } from '../../../services/play/pictures.js';
import { shareLinkPath } from '../../../services/sharing/page-urls.js';
import type { Board } from '../../../store/model.js';

/** The browser fetches one theme, and only when it comes into view. */
export function linkedPicture(board: Board, overlay: Overlay, description: string): Markup {
  const under = board.link ? shareLinkPath(board.link.token) : '';
  const path = `${under}/b/${board.id}.svg?overlay=${overlay.toLowerCase()}`;
  return markup`<picture><source media="(prefers-color-scheme: dark)" srcset="${path}&amp;theme=dark"><img src="${path}" alt="${description}" loading="lazy"></picture>`;
}

/** For a puzzle with no address. Both themes go in the page, and the style sheet shows one. */
export async function inlinePicture(
  caller: Caller,
  puzzle: Puzzle,
  overlay: Overlay,
): Promise<Markup> {
  const light = new Markup(await pictureOf(caller, puzzle, overlay, 'LIGHT'));
  const dark = new Markup(await pictureOf(caller, puzzle, overlay, 'DARK'));
  return markup`<div class="in-light">${light}</div><div class="in-dark">${dark}</div>`;
}
