import { lazy } from '../../common/lazy.js';
import { decodeCursor, encodeCursor, type Cursor, type KeyType } from '../../store/lists/cursor.js';
import type { Caller } from '../caller.js';
import {
  checkPageSize,
  DEFAULT_PAGE_SIZE,
  type Listing,
  type ListRequest,
  type Page,
} from '../listing.js';

export type PageRequest = Pick<ListRequest, 'first' | 'after'>;

/** A list that is its owner's alone and has one order, so that a page of it is one plain read. */
interface History<Item> {
  readonly scope: string;
  readonly keyType: KeyType;
  cursorOf(item: Item): Cursor;
  descriptionOf(item: Item): string | null;
  read(limit: number, after?: Cursor): Promise<Item[]>;
  count(): Promise<number>;
}

export function historyListing<Item>(
  { budget, scheduler }: Caller,
  request: PageRequest,
  history: History<Item>,
): Listing<Item> {
  const { scope, keyType } = history;
  const size = checkPageSize('first', request.first ?? DEFAULT_PAGE_SIZE);
  const after = request.after == null ? undefined : decodeCursor(request.after, scope, keyType);

  const readPage = async (): Promise<Page<Item>> => {
    budget.checkNotOver();
    const found = await history.read(size + 1, after);
    budget.charge(
      'byteLoaded',
      found.reduce((sum, item) => sum + (history.descriptionOf(item)?.length ?? 0), 0),
    );
    const edges = found
      .slice(0, size)
      .map((node) => ({ cursor: encodeCursor(scope, history.cursorOf(node)), node }));
    return {
      edges,
      hasNextPage: found.length > size,
      hasPreviousPage: after !== undefined,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: edges.at(-1)?.cursor ?? null,
    };
  };
  return {
    page: lazy(() => scheduler.scan(readPage)),
    count: () => scheduler.scan(() => history.count()),
  };
}
