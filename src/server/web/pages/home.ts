import { EXAMPLES } from '../../../common/examples.js';
import { markup, type Markup } from '../../../common/markup.js';
import { countOf } from '../../../common/wording.js';
import type { Caller } from '../../../services/caller.js';
import { listCollections } from '../../../services/collections/collections.js';
import { listMembers } from '../../../services/collections/members.js';
import { pagePath } from '../../../services/sharing/page-urls.js';
import type { Collection } from '../../../store/model.js';
import { pasteForm } from '../paste/form.js';
import { readPaste } from '../paste/read-paste.js';
import { layout } from './layout.js';
import { audienceOf, pager } from './parts.js';
import { inlinePicture } from './pictures.js';

const COLLECTIONS_PER_PAGE = 12;
/** More than a card has room for. */
const SUMMARY_LENGTH = 300;

export async function homePage(caller: Caller, after?: string): Promise<Markup> {
  const page = await listCollections(caller, { first: COLLECTIONS_PER_PAGE, after }).page();
  const cards = await Promise.all(page.edges.map(({ node }) => collectionCard(caller, node)));
  const classic = await readPaste(caller, EXAMPLES.CLASSIC.form);
  return layout(
    { title: 'Solve Snakes and Ladders' },
    markup`<div class="hero">
  <div>
    <h1>How few rolls can win your board?</h1>
    <p class="lead">See any Snakes and Ladders board drawn, solved and analysed. Nothing you paste is stored.</p>
    ${pasteForm({})}
  </div>
  <div class="showpiece">${await inlinePicture(caller, classic.playable, 'NONE')}</div>
</div>
<section id="collections">
  <h2>Collections</h2>
  ${
    cards.length > 0
      ? markup`<ul class="tiles wide">${cards}</ul>`
      : markup`<p class="quiet">There are none to show yet. The API makes them.</p>`
  }
  ${pager(page, '/', '#collections')}
</section>
<section class="card invitation">
  <div>
    <h2>All of this is a GraphQL API</h2>
    <p class="quiet">Store boards, gather them in collections and share them by link.</p>
  </div>
  <a class="button" href="/graphiql">Open GraphiQL</a>
</section>`,
  );
}

async function collectionCard(caller: Caller, collection: Collection): Promise<Markup> {
  const count = await listMembers(caller, collection, {}).count();
  const summary = collection.description?.slice(0, SUMMARY_LENGTH);
  return markup`<li class="card tile">
  <h3><a href="${pagePath(collection)}" dir="auto">${collection.name}</a></h3>
  ${summary ? markup`<p class="summary" dir="auto">${summary}</p>` : null}
  <p class="quiet">${countOf(count, 'board')} · ${audienceOf(collection)}</p>
</li>`;
}
