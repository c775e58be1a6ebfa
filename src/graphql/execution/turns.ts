// GraphQL converts a large input or reply on the main thread. These let other requests in between.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { MiddlewareFn } from 'type-graphql';
import type { PuzzleSetup } from '../../engine/puzzle/make-puzzle.js';
import type { Context } from '../context.js';

/** After a long step. One turn of the event loop would accept only one of the connections that wait. */
export const letOthersRun = (): Promise<void> => sleep(10);

const LIGHT_LAYOUT_ITEMS = 10_000;

/** A large layout gets a turn of its own to be copied and checked. A worker would need a copy too. */
export const largeLayoutInTurn: MiddlewareFn<Context> = async ({ args, context }, next) => {
  const input = args.input as PuzzleSetup & { puzzle?: PuzzleSetup | null };
  const { grid, jumps } = input.puzzle ?? input;
  const items = jumps?.length ?? (grid?.length ?? 0) * (grid?.[0]?.length ?? 0);
  if (items > LIGHT_LAYOUT_ITEMS) await context.budget.inTurn(letOthersRun);
  return next() as Promise<unknown>;
};

/** About 5 ms of work. */
const COST_PER_TURN = 10_000;
let costThisTurn = 0;

/** Comes before sending a part of a reply that has this `cost`. Small parts share a turn. */
export async function takeTurn(cost: number): Promise<void> {
  if (costThisTurn >= COST_PER_TURN) {
    await nextTurn();
    costThisTurn = 0;
  }
  costThisTurn += cost;
}

/** A list whose reply has this `cost`, a turn's worth at a time. */
export async function* slicesOf<Item>(
  items: readonly Item[],
  cost: number,
): AsyncGenerator<Item[]> {
  const length = Math.ceil((items.length * COST_PER_TURN) / cost);
  for (let start = 0; start < items.length; start += length) {
    await takeTurn(Math.min(cost, COST_PER_TURN));
    yield items.slice(start, start + length);
  }
}
