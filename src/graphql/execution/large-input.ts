// GraphQL copies a large input on the main thread. These let other requests in between.
import { setTimeout as sleep } from 'node:timers/promises';
import type { MiddlewareFn } from 'type-graphql';
import type { PuzzleSetup } from '../../engine/puzzle/make-puzzle.js';
import type { Context } from '../context.js';

/** After a long step. One round of the event loop would accept only one of the connections that wait. */
export const letOthersRun = (): Promise<void> => sleep(10);

const LIGHT_LAYOUT_ITEMS = 10_000;

/** A large layout is checked in a stretch of its own. A worker would need a copy too. */
export const pauseBeforeLargeLayout: MiddlewareFn<Context> = async ({ args, context }, next) => {
  const input = args.input as PuzzleSetup & { puzzle?: PuzzleSetup | null };
  const { grid, jumps } = input.puzzle ?? input;
  const items = jumps?.length ?? (grid?.length ?? 0) * (grid?.[0]?.length ?? 0);
  if (items > LIGHT_LAYOUT_ITEMS) await context.scheduler.step(letOthersRun);
  return next() as Promise<unknown>;
};
