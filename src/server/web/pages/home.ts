import { markup } from '../../../common/markup.js';
import type { Caller } from '../../../services/caller.js';
import { listCollections } from '../../../services/collections/collections.js';
import type { Shell } from '../shell.js';
import { linkList } from './parts.js';

const COLLECTIONS_PER_PAGE = 12;

export async function homePage(caller: Caller, after?: string): Promise<Shell> {
  const page = await listCollections(caller, { first: COLLECTIONS_PER_PAGE, after }).page();
  return {
    title: 'Solve Snakes and Ladders',
    preview: { path: '/', description: 'Make, solve, keep and share Snakes and Ladders boards.' },
    plain: markup`<form method="post" action="/">
<label>Paste a board in any format <textarea name="text" rows="7" required></textarea></label>
<button>Draw it</button>
</form>
<h2>Collections</h2>
${linkList(page, '/')}`,
  };
}
