// graphql-js turns a list into its reply in one stretch, which for the longest holds the main
// thread past a second. Once an operation's lists add up to a large cost, they go in slices.
import { Mutex } from 'async-mutex';
import { getNullableType, GraphQLError, isListType, isObjectType } from 'graphql';
import { responsePathAsArray, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { COST } from '../../limits/budget.js';
import type { Context } from '../context.js';
import { slicesOf, takeTurn } from './turns.js';

/** Makes the list. That waits for its turn too, so that waiting lists take no memory. */
type Make<Item> = () => readonly Item[];

/** One list at a time in the process: several that were half done could fill the heap. */
const lane = new Mutex();
const listCosts = new WeakMap<Context, number>();

/** Charges for a list, and tells whether it must wait its turn. */
function charge(context: Context, cost: number): boolean {
  context.budget.spend(cost);
  const total = (listCosts.get(context) ?? 0) + cost;
  listCosts.set(context, total);
  return cost > 0 && total >= COST.large;
}

/** Under this, pages go together, so that all their look-ups share one statement. */
const COST_TO_PART_PAGES = 400_000;

/** For a page, which was charged before it ran. A costly operation sends one at a turn. */
export async function pageInTurn({ budget }: Context, cost: () => number): Promise<void> {
  if (budget.spent >= COST_TO_PART_PAGES) await lane.runExclusive(() => takeTurn(cost()));
}

export type AwaitedItems<Item> = readonly (Item | Promise<Item>)[];

/**
 * For up to 20,000 items of any kind, in GraphQL's usual way: a promise for each. `prepare` is slow
 * work that they share, which comes after the charge and before the turn.
 */
export async function awaitedItems<Item>(
  context: Context,
  cost: number,
  make: Make<Item>,
  prepare?: () => Promise<void>,
): Promise<AwaitedItems<Item>> {
  const mustWait = charge(context, cost);
  if (cost > 0) await prepare?.();
  if (!mustWait) return make();
  return new Promise((resolve, reject) => {
    const handOverAll = async (): Promise<void> => {
      const items = make();
      const handOvers: ((item: Item) => void)[] = [];
      resolve(items.map(() => new Promise<Item>((handOver) => handOvers.push(handOver))));
      let index = 0;
      for await (const slice of slicesOf(items, cost)) {
        for (const item of slice) handOvers[index++]!(item);
      }
    };
    lane.runExclusive(handOverAll).catch(reject);
  });
}

/**
 * For up to a million items, whose promises would take longer to make than the reply. No field of
 * an item may be nullable, since only an error that fails the whole list gets its right index.
 */
export function plainItems<Item>(context: Context, cost: number, make: Make<Item>): Iterable<Item> {
  return charge(context, cost) ? new LongList(cost, make) : make();
}

class LongList<Item> implements Iterable<Item> {
  constructor(
    readonly cost: number,
    readonly make: Make<Item>,
  ) {}

  [Symbol.iterator](): Iterator<Item> {
    return this.make()[Symbol.iterator]();
  }
}

/** The root value of a compiled query, which is quick enough to take `plainItems` whole. */
export const COMPILED = Symbol('compiled');

/** Makes the schema's list fields send `plainItems` in slices. */
export function slicePlainItems(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (field.resolve && isListType(getNullableType(field.type))) {
        field.resolve = slicing(field.resolve);
      }
    }
  }
}

type Resolve = GraphQLFieldResolver<unknown, Context>;
type Complete = (value: unknown) => unknown;

/**
 * graphql-js 16 passes to `then` its step from a value to the reply, and lets that be called once
 * for each slice. It does not promise so: test/graphql/long-lists.test.ts fails if that changes.
 */
function slicing(resolve: Resolve): Resolve {
  return (source, args, context, info) => {
    const result = resolve(source, args, context, info);
    const mayBeLong = result instanceof Promise || result instanceof LongList;
    if (!mayBeLong || info.rootValue === COMPILED) return result;
    return {
      async then(complete: Complete): Promise<unknown> {
        const list: unknown = await result;
        if (!(list instanceof LongList)) return complete(list);
        const depth = responsePathAsArray(info.path).length;
        return completeInSlices(list, complete, depth);
      },
    };
  };
}

async function completeInSlices(
  { make, cost }: LongList<unknown>,
  complete: Complete,
  depth: number,
): Promise<unknown[]> {
  const completeFrom = async (start: number, slice: unknown[]): Promise<unknown> => {
    try {
      return await complete(slice);
    } catch (error) {
      if (!(error instanceof GraphQLError) || !error.path) throw error;
      // Its path counts the item from the start of the slice.
      const path = error.path.with(depth, start + Number(error.path[depth]));
      throw Object.assign(error, { path });
    }
  };
  // They are awaited outside the lane, which their items' own lists may be waiting for.
  const parts: Promise<unknown>[] = [];
  await lane.runExclusive(async () => {
    let start = 0;
    let hasFailed = false;
    for await (const slice of slicesOf(make(), cost)) {
      if (hasFailed) break;
      parts.push(completeFrom(start, slice));
      parts.at(-1)!.catch(() => (hasFailed = true));
      start += slice.length;
    }
  });
  return ([] as unknown[]).concat(...(await Promise.all(parts)));
}
