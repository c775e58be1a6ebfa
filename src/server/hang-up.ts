import type { FastifyReply } from 'fastify';
import { lazy } from '../common/lazy.js';
import { HungUp } from '../compute/fair-queue.js';

/** Gives a signal that aborts when the client leaves before its reply. Few requests ever ask for it. */
export function hangUpOf({ raw }: FastifyReply): () => AbortSignal {
  return lazy(() => {
    const controller = new AbortController();
    const abort = (): void => {
      if (!raw.writableEnded) controller.abort(new HungUp());
    };
    if (raw.destroyed) abort();
    else raw.once('close', abort);
    return controller.signal;
  });
}
