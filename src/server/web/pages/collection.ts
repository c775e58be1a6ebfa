import { markup, type Markup } from '../../../common/markup.js';
import { Refusal } from '../../../common/refusal.js';
import { countOf } from '../../../common/wording.js';
import { lastSquare } from '../../../engine/puzzle/puzzle.js';
import type { Caller } from '../../../services/caller.js';
import { listMembers } from '../../../services/collections/members.js';
import { figureOf } from '../../../services/play/figures.js';
import { pagePath } from '../../../services/sharing/page-urls.js';
import type { Board, Collection } from '../../../store/model.js';
import { orRefusal } from '../board/or-refusal.js';
import { amount, sizeInWords } from '../words/numbers.js';
import { layout } from './layout.js';
import { audienceOf, downloads, heading, linkControl, pager } from './parts.js';
import { thumbnail } from './thumbnail.js';

const BOARDS_PER_PAGE = 24;
/** A whole page of boards up to this size is analysed in a moment. */
const MAX_GRADED_SQUARES = 900;

/** By the mean number of turns in a game. */
const GRADES = [
  { under: 20, label: 'Easy' },
  { under: 50, label: 'Medium' },
  { under: 200, label: 'Hard' },
  { under: Infinity, label: 'Brutal' },
] as const;

export async function collectionPage(
  caller: Caller,
  collection: Collection,
  after?: string,
): Promise<Markup> {
  const listing = listMembers(caller, collection, { first: BOARDS_PER_PAGE, after });
  const [page, count] = await Promise.all([listing.page(), listing.count()]);
  const cards = await Promise.all(page.edges.map(({ node }) => boardCard(caller, node)));
  return layout(
    { title: collection.name, noIndex: collection.link !== undefined },
    markup`${heading(collection, `${countOf(count, 'board')} · ${audienceOf(collection)}`)}
${
  cards.length > 0
    ? markup`<ol class="tiles">${cards}</ol>`
    : markup`<p class="notice">There are no boards to show here.</p>`
}
${pager(page, pagePath(collection))}
${count > 0 && downloads(linkControl, false)}`,
  );
}

async function boardCard(caller: Caller, board: Board): Promise<Markup> {
  const [picture, difficulty] = await Promise.all([
    thumbnail(caller, board),
    difficultyOf(caller, board),
  ]);
  return markup`<li class="card tile">
  <div class="thumbnail">${picture}</div>
  <h2><a href="${pagePath(board)}" dir="auto">${board.name}</a></h2>
  ${difficulty}
</li>`;
}

async function difficultyOf(caller: Caller, board: Board): Promise<Markup> {
  const lines = (grade: string | null, ...facts: string[]): Markup => markup`
  <p class="quiet">${facts.map((fact) => markup`<span>${fact}</span> `)}</p>
  <p class="verdict"><span class="quiet">${sizeInWords(board)}</span> ${grade && markup`<span class="grade" data-grade="${grade}">${grade}</span>`}</p>`;
  if (board.moves === -1) return lines('Unsolvable', 'No game can finish');

  const best = `${countOf(board.moves, 'roll')} at best`;
  if (lastSquare(board) > MAX_GRADED_SQUARES) return lines(null, best);
  const mean = await orRefusal(figureOf(caller, board, 'expectedTurns'));
  if (mean instanceof Refusal) return lines(null, best);
  if (mean === null) return lines('Has a trap', best, 'Some games never end');
  const { label } = GRADES.find(({ under }) => mean < under)!;
  return lines(label, best, `${amount(mean)} turns on average`);
}
