import { markup } from '../../../common/markup.js';
import { countOf } from '../../../common/wording.js';
import { EXPORT_FORMATS } from '../../../engine/formats/format.js';
import type { Caller } from '../../../services/caller.js';
import { listMembers } from '../../../services/collections/members.js';
import { pagePath } from '../../../services/sharing/page-urls.js';
import type { Collection } from '../../../store/model.js';
import type { Shell } from '../shell.js';
import { about, downloadLinks, linkList, picturePath } from './parts.js';

const BOARDS_PER_PAGE = 24;

export async function collectionPage(
  caller: Caller,
  collection: Collection,
  after?: string,
): Promise<Shell> {
  const listing = listMembers(caller, collection, { first: BOARDS_PER_PAGE, after });
  const [page, count] = await Promise.all([listing.page(), listing.count()]);
  const path = pagePath(collection);
  const cover = page.edges[0]?.node;
  const summary = `A collection of ${countOf(count, 'Snakes and Ladders board')}.`;
  return {
    title: collection.name,
    preview: {
      path,
      description: collection.description ?? summary,
      imagePath: cover && picturePath(cover, 'PNG'),
    },
    plain: [
      markup`<p>${summary}</p>`,
      about(collection.description),
      linkList(page, path),
      count > 0 && downloadLinks(EXPORT_FORMATS),
    ],
  };
}
