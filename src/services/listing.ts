import { lazy } from '../common/lazy.js';
import { badInput, checkLimit } from '../common/refusal.js';
import { decodeCursor, encodeCursor } from '../store/lists/cursor.js';
import type { BoardFilter } from '../store/lists/filters.js';
import type { List } from '../store/lists/lists.js';
import type { Listed } from '../store/lists/pager.js';
import type { Caller } from './caller.js';
import { TEXT_LIMITS } from './text.js';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export interface ListRequest {
  readonly filter?: BoardFilter | null;
  readonly first?: number | null;
  readonly after?: string | null;
}

export interface Edge<Item> {
  readonly cursor: string;
  readonly node: Item;
}

export interface Page<Item> {
  readonly edges: readonly Edge<Item>[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly startCursor: string | null;
  readonly endCursor: string | null;
}

/** Neither part is read until it is asked for. */
export interface Listing<Item> {
  page(): Promise<Page<Item>>;
  count(): Promise<number>;
}

export function filterOf({ filter }: ListRequest): BoardFilter {
  checkLimit('The number of tags', filter?.tags?.length ?? 0, TEXT_LIMITS.tags);
  return filter ?? {};
}

/** `load` checks access again, since an item can turn private between the two reads. */
export function listing<Item>(
  { budget, pager }: Caller,
  list: List,
  request: ListRequest,
  load: (id: string) => Promise<Item | null>,
): Listing<Item> {
  const size = request.first ?? DEFAULT_PAGE_SIZE;
  if (size < 0)
    throw badInput(['first'], `first is ${size}; it must be from 0 to ${MAX_PAGE_SIZE}.`);
  checkLimit('first', size, MAX_PAGE_SIZE);
  const after =
    request.after == null ? undefined : decodeCursor(request.after, list.scope, list.keyType);

  const page = lazy(async (): Promise<Page<Item>> => {
    // The extra one only tells that there is a next page.
    const found = await pager.page(list, size + 1, after);
    const shown = found.slice(0, size);
    budget.charge('byteLoaded', bytesOf(shown));
    const cursors = shown.map((item) => encodeCursor(list.scope, item));
    const nodes = await Promise.all(shown.map(({ id }) => load(id)));
    return {
      edges: nodes.flatMap((node, index) => (node ? [{ cursor: cursors[index]!, node }] : [])),
      hasNextPage: found.length > size,
      hasPreviousPage: after !== undefined,
      startCursor: cursors[0] ?? null,
      endCursor: cursors.at(-1) ?? null,
    };
  });
  return { page, count: () => pager.count(list) };
}

export const bytesOf = (items: readonly Listed[]): number =>
  items.reduce((sum, { bytes }) => sum + bytes, 0);
