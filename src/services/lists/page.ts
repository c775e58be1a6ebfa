import { sqltag as sql } from '@prisma/client/runtime/client';
import { badInput, checkLimit } from '../../common/refusal.js';
import type { Caller } from '../caller.js';
import { encodeCursor, type Cursor } from './cursor.js';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;
/** Loading a description costs less than sending it. */
const LOADED_BYTES_PER_UNIT = 64;

export interface PageRequest {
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

/** What a list's query selects, beside its sort key. */
export const LISTED = sql`item."id", OCTET_LENGTH(item."description") AS "bytes"`;

export interface Listed extends Cursor {
  readonly bytes: number | bigint | null;
}

export function pageSize({ first }: PageRequest): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0)
    throw badInput(['first'], `first is ${size}; it must be from 0 to ${MAX_PAGE_SIZE}.`);
  checkLimit('first', size, MAX_PAGE_SIZE);
  return size;
}

interface PagePlan {
  readonly scope: string;
  readonly size: number;
  readonly after?: Cursor;
  /** Up to `size` + 1 items; the extra one only tells that there is a next page. */
  readonly listed: () => Promise<Listed[]>;
}

/** `load` checks access again, since an item can turn private between the two reads. */
export function loadPage<Item>(
  { budget }: Caller,
  { scope, size, after, listed }: PagePlan,
  load: (id: string) => Promise<Item | null>,
): () => Promise<Page<Item>> {
  const read = async (): Promise<Page<Item>> => {
    const found = await listed();
    const shown = found.slice(0, size);
    budget.spend(shown.reduce((sum, row) => sum + Number(row.bytes), 0) / LOADED_BYTES_PER_UNIT);
    const cursors = shown.map(({ key, id }) =>
      encodeCursor(scope, { key: typeof key === 'string' ? key : Number(key), id }),
    );
    const nodes = await Promise.all(shown.map(({ id }) => load(id)));
    return {
      edges: nodes.flatMap((node, index) => (node ? [{ cursor: cursors[index]!, node }] : [])),
      hasNextPage: found.length > size,
      hasPreviousPage: after !== undefined,
      startCursor: cursors[0] ?? null,
      endCursor: cursors.at(-1) ?? null,
    };
  };
  let page: Promise<Page<Item>> | undefined;
  return () => (page ??= read());
}
