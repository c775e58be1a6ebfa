import { markup } from '../../../common/markup.js';
import type { Overlay } from '../../../engine/picture/draw.js';
import { pagePath } from '../../../services/sharing/page-urls.js';
import type { Board } from '../../../store/model.js';
import type { Shell } from '../shell.js';
import {
  about,
  downloadLinks,
  downloadsFor,
  picturePath,
  sizeInWords,
  TOO_LARGE_TO_DRAW,
} from './parts.js';

/** Its picture has an overlay only when the address asks for one, and its preview never does. */
export function boardPage(board: Board, overlay: Overlay = 'NONE'): Shell {
  const svg = picturePath(board, 'SVG');
  const query = `overlay=${overlay.toLowerCase()}`;
  return {
    title: board.name,
    preview: {
      path: pagePath(board),
      description: board.description ?? sizeInWords(board),
      imagePath: picturePath(board, 'PNG'),
    },
    plain: [
      about(board.description, board.tags),
      svg
        ? markup`<img src="${svg}?${query}" alt="${sizeInWords(board)}">
<p>Show the <a href="?overlay=none">board</a>, the <a href="?overlay=solution">answer</a> or a <a href="?overlay=heat_map">heat map</a>.</p>`
        : TOO_LARGE_TO_DRAW,
      downloadLinks(downloadsFor(board), `&${query}`),
    ],
  };
}
