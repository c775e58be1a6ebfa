import { setTimeout as sleep } from 'node:timers/promises';
import { PRICES } from '../../limits/prices.js';
import { RateLimited } from '../../limits/rate-limit.js';
import type { Board } from '../../store/model.js';
import { owns, requireViewer } from '../access.js';
import { listBoards } from '../boards/find.js';
import { withPuzzles } from '../boards/with-puzzles.js';
import { clientOf, newCaller, type Caller } from '../caller.js';
import { findCollection, listCollections } from '../collections/collections.js';
import { allMembers, loadMembers } from '../collections/members.js';
import { MAX_PAGE_SIZE, type Listing, type ListRequest } from '../listing.js';
import { writeArchive, type ArchiveItem } from './format.js';

/** All that the viewer owns, as the lines of a file. It is not a snapshot. */
export async function* exportArchive(caller: Caller): AsyncGenerator<string> {
  const meter = caller.backend.rateLimit.meterFor(clientOf(caller));
  for await (const line of writeArchive(itemsOf(caller))) {
    meter.charge(Math.ceil(line.length * PRICES.characterSent));
    yield line;
  }
}

async function* itemsOf(caller: Caller): AsyncGenerator<ArchiveItem> {
  const written = new Set<string>();
  async function* boardItems(chunks: AsyncIterable<Board[]>): AsyncGenerator<ArchiveItem> {
    for await (const board of withPuzzles(caller.backend, chunks)) {
      written.add(board.id);
      // Another's board goes along for the collection that holds it, but is not ours to publish.
      yield owns(caller, board) ? board : { ...board, visibility: 'PRIVATE' };
    }
  }
  yield* boardItems(ownBoards(caller));

  const newestFirst: string[] = [];
  for await (const page of ownPages(caller, listCollections))
    newestFirst.push(...page.map(({ id }) => id));
  for (const id of newestFirst.reverse()) {
    const collection = await findCollection(caller, id);
    if (!collection) continue;
    const members = await withOwnBudget(caller, (step) =>
      allMembers(step, collection, 'boardExported'),
    );
    yield* boardItems(
      loadMembers(
        caller,
        collection,
        members.filter((member) => !written.has(member.id)),
      ),
    );
    yield {
      ...collection,
      boardIds: members.map((member) => member.id).filter((boardId) => written.has(boardId)),
    };
  }
}

/** All the viewer's boards, oldest first, a page at a time. */
export function ownBoards(caller: Caller): AsyncGenerator<Board[]> {
  return ownPages(caller, (step, page) => listBoards(step, { ...page, orderBy: 'OLDEST' }));
}

async function* ownPages<Item>(
  caller: Caller,
  list: (step: Caller, page: ListRequest) => Listing<Item>,
): AsyncGenerator<Item[]> {
  const all = { filter: { ownerId: requireViewer(caller) }, first: MAX_PAGE_SIZE };
  for (let after: string | null = null; ;) {
    const request: ListRequest = { ...all, after };
    const page = await withOwnBudget(caller, (step) => list(step, request).page());
    yield page.edges.map(({ node }) => node);
    if (!page.hasNextPage) return;
    after = page.endCursor;
  }
}

/** Each step has a budget of its own, and waits for the rate limit: a refusal would cut the file short. */
async function withOwnBudget<T>(
  { backend, viewerId, address }: Caller,
  work: (step: Caller) => Promise<T>,
): Promise<T> {
  for (;;) {
    try {
      return await work(newCaller(backend, viewerId, address));
    } catch (error) {
      if (!(error instanceof RateLimited)) throw error;
      await sleep(error.retryAfterSeconds * 1_000, undefined, { ref: false });
    }
  }
}
