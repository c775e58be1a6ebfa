import { markup, type Markup } from '../../../common/markup.js';
import { pictureFrame, squareCenter } from '../../../engine/picture/geometry.js';
import { LIMITS } from '../../../engine/puzzle/limits.js';
import { jumpKind, lastSquare, listJumps, type Puzzle } from '../../../engine/puzzle/puzzle.js';
import type { Caller } from '../../../services/caller.js';
import { puzzleOf } from '../../../services/play/compute.js';
import type { Board } from '../../../store/model.js';
import { linkedPicture } from './pictures.js';

/** Past this, a picture is heavy, and at a thumbnail's size only its jumps can be made out. */
const MAX_PICTURED_SQUARES = 625;
const MAX_SKETCHED_JUMPS = 150;

export async function thumbnail(caller: Caller, board: Board): Promise<Markup> {
  const squares = lastSquare(board);
  if (squares <= MAX_PICTURED_SQUARES) return linkedPicture(board, 'NONE', '');
  if (squares <= LIMITS.detailedSquares) return sketch(await puzzleOf(caller, board));
  return markup`<span class="undrawn">Too large to draw</span>`;
}

/** An even sample of the jumps, as lines. */
function sketch(puzzle: Puzzle): Markup {
  const jumps = listJumps(puzzle);
  const stride = Math.ceil(jumps.length / MAX_SKETCHED_JUMPS);
  const lines = jumps
    .filter((_, index) => index % stride === 0)
    .map((jump) => {
      const [from, to] = [squareCenter(puzzle, jump.from), squareCenter(puzzle, jump.to)];
      return markup`<path class="${jumpKind(jump).toLowerCase()}" d="M${from.x} ${from.y} ${to.x} ${to.y}"/>`;
    });
  const { width, height } = pictureFrame(puzzle);
  return markup`<svg class="sketch" viewBox="0 0 ${width} ${height}" aria-hidden="true"><rect width="${width}" height="${height}"/>${lines}</svg>`;
}
