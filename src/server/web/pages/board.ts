import { markup, type Markup } from '../../../common/markup.js';
import type { Overlay } from '../../../engine/picture/draw.js';
import type { Caller } from '../../../services/caller.js';
import { shareLinkPath } from '../../../services/sharing/page-urls.js';
import type { Board } from '../../../store/model.js';
import { boardView } from '../board/view.js';
import { layout } from './layout.js';
import { audienceOf, linkControl } from './parts.js';

export async function boardPage(caller: Caller, board: Board, overlay?: Overlay): Promise<Markup> {
  const { name, description, link } = board;
  const origin =
    link && link.targetId !== board.id
      ? markup`From a <a href="${shareLinkPath(link.token)}">shared collection</a>`
      : audienceOf(board);
  const about = { name, description, tags: board.tags };
  return layout(
    { title: name, noIndex: link !== undefined },
    await boardView(caller, { playable: board, about, origin, overlay, control: linkControl }),
  );
}
