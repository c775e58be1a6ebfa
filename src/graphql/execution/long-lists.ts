// Every list in a reply passes through here, and is charged for its length. graphql-js turns a list
// into its reply in one stretch, which for the longest holds the main thread past a second. So once
// an operation has cost much, its lists go in slices.
import { setImmediate as pause } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import {
  getNullableType,
  GraphQLError,
  isListType,
  isObjectType,
  responsePathAsArray,
} from 'graphql';
import type { GraphQLFieldResolver, GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { LARGE_COST } from '../../limits/prices.js';
import type { Context } from '../context.js';
import { listCost } from './selection-cost.js';

/** What a resolver returns for a list that should not be built until it is paid for. */
export class LazyList<Item> implements Iterable<Item> {
  constructor(
    readonly length: number,
    readonly make: () => readonly Item[],
    /** By default, the cost of its items and of all that is selected of them. */
    readonly cost?: number,
  ) {}

  [Symbol.iterator](): Iterator<Item> {
    return this.make()[Symbol.iterator]();
  }
}

type List = LazyList<unknown> | readonly unknown[];

/** About 5 ms of work. */
const COST_PER_SLICE = 10_000;
/** Past this many, a promise for each item takes more time and memory than the reply itself. */
const MAX_PROMISED_ITEMS = 20_000;
/** Waiting would cost more than sending such a list does. */
const TRIFLING_COST = 100;
/** Below this, an operation's pages go together, so that all their look-ups share one statement. */
const COST_TO_PART_PAGES = 400_000;

/** One list at a time in the process: several that were half done could fill the heap. */
const sending = new Mutex();
let costSincePause = 0;

function sendList({ budget }: Context, info: GraphQLResolveInfo, list?: List | null): unknown {
  if (!list) return list;
  const lazy = list instanceof LazyList ? list : new LazyList(list.length, () => list);
  const { length, make, cost = listCost(info, length) } = lazy;
  // A page was charged before the operation ran.
  const isPage = info.fieldName === 'nodes' || info.fieldName === 'edges';
  if (!isPage) budget.spend(cost);
  if (cost < TRIFLING_COST || budget.spent < (isPage ? COST_TO_PART_PAGES : LARGE_COST))
    return make();
  return length > MAX_PROMISED_ITEMS ? new LazyList(length, make, cost) : promiseEach(cost, make);
}

/** GraphQL's own way to make a list wait: a promise for each item. */
function promiseEach<Item>(cost: number, make: () => readonly Item[]): Promise<Promise<Item>[]> {
  return new Promise((resolve, reject) => {
    const handOverAll = async (): Promise<void> => {
      const items = make();
      const handOvers: ((item: Item) => void)[] = [];
      resolve(items.map(() => new Promise<Item>((handOver) => handOvers.push(handOver))));
      for await (const [start, slice] of slicesOf(items, cost)) {
        slice.forEach((item, index) => handOvers[start + index]!(item));
      }
    };
    sending.runExclusive(handOverAll).catch(reject);
  });
}

/** Each slice with the index that it starts at. Small ones share a stretch. */
export async function* slicesOf<Item>(
  items: readonly Item[],
  cost: number,
): AsyncGenerator<[number, Item[]]> {
  const length = Math.ceil((items.length * COST_PER_SLICE) / cost);
  for (let start = 0; start < items.length; start += length) {
    if (costSincePause >= COST_PER_SLICE) {
      await pause();
      costSincePause = 0;
    }
    costSincePause += Math.min(cost, COST_PER_SLICE);
    yield [start, items.slice(start, start + length)];
  }
}

// What follows is the one use of another package's internals. graphql-js has no public way to pause
// in a list of a million items. It passes to `then` its step from a value to the reply, and lets
// that be called once for each slice. So package.json pins its version, and long-lists.test.ts fails
// without this. No field of such an item may be nullable: its error would get the wrong index.

/** The root value of a compiled query, which is quick enough to take a long list whole. */
export const COMPILED = Symbol('compiled');

export function wrapLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (field.resolve && isListType(getNullableType(field.type)))
        field.resolve = slicing(field.resolve);
    }
  }
}

type Resolve = GraphQLFieldResolver<unknown, Context>;
type Complete = (value: unknown) => unknown;

function slicing(resolve: Resolve): Resolve {
  return (source, args, context, info) => {
    const given = resolve(source, args, context, info) as List | Promise<List>;
    const result =
      given instanceof Promise
        ? given.then((list) => sendList(context, info, list))
        : sendList(context, info, given);
    const mayBeLong = result instanceof Promise || result instanceof LazyList;
    if (!mayBeLong || info.rootValue === COMPILED) return result;
    return {
      async then(complete: Complete): Promise<unknown> {
        const list: unknown = await result;
        if (!(list instanceof LazyList)) return complete(list);
        return completeInSlices(list, complete, responsePathAsArray(info.path).length);
      },
    };
  };
}

async function completeInSlices(
  { make, cost }: LazyList<unknown>,
  complete: Complete,
  depth: number,
): Promise<unknown[]> {
  const completeFrom = async (start: number, slice: unknown[]): Promise<unknown> => {
    try {
      return await complete(slice);
    } catch (error) {
      if (!(error instanceof GraphQLError) || !error.path) throw error;
      // Its path counts the item from the start of the slice.
      throw Object.assign(error, {
        path: error.path.with(depth, start + Number(error.path[depth])),
      });
    }
  };
  // They are awaited outside the mutex, which their items' own lists may be waiting for.
  const parts: Promise<unknown>[] = [];
  await sending.runExclusive(async () => {
    let hasFailed = false;
    for await (const [start, slice] of slicesOf(make(), cost!)) {
      if (hasFailed) break;
      parts.push(completeFrom(start, slice));
      parts.at(-1)!.catch(() => (hasFailed = true));
    }
  });
  return ([] as unknown[]).concat(...(await Promise.all(parts)));
}
