import { lazy } from '../common/lazy.js';
import { decodeCursor, encodeCursor, type Cursor, type KeyType } from '../store/lists/cursor.js';
import type { Caller } from './caller.js';
import {
  checkPageSize,
  DEFAULT_PAGE_SIZE,
  type Listing,
  type ListRequest,
  type Page,
} from './listing.js';

export type PageRequest = Pick<ListRequest, 'first' | 'after'>;

/** A list with one order and no filter, so that a page of it is one plain read. */
interface PlainList<Item> {
  readonly scope: string;
  readonly keyType: KeyType;
  cursorOf(item: Item): Cursor;
  /** Of the text that makes it large. */
  lengthOf?(item: Item): number | undefined;
  read(limit: number, after?: Cursor): Promise<Item[]>;
  count(): Promise<number>;
}

export function plainListing<Item>(
  { budget, scheduler }: Caller,
  request: PageRequest,
  list: PlainList<Item>,
): Listing<Item> {
  const { scope, keyType } = list;
  const size = checkPageSize('first', request.first ?? DEFAULT_PAGE_SIZE);
  const after = request.after == null ? undefined : decodeCursor(request.after, scope, keyType);

  const readPage = async (): Promise<Page<Item>> => {
    budget.checkNotOver();
    const found = await list.read(size + 1, after);
    budget.charge(
      'byteLoaded',
      found.reduce((sum, item) => sum + (list.lengthOf?.(item) ?? 0), 0),
    );
    const edges = found
      .slice(0, size)
      .map((node) => ({ cursor: encodeCursor(scope, list.cursorOf(node)), node }));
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
    count: () => scheduler.scan(() => list.count()),
  };
}
