import type { FastifyRequest } from 'fastify';
import type { Settings } from '../config/settings.js';
import type { Context } from '../graphql/context.js';
import type { Caller } from '../services/caller.js';
import { siteUrlOf } from './browser.js';

/** What resolvers get, over HTTP and over a socket alike. */
export function contextOf(request: FastifyRequest, settings: Settings, caller: Caller): Context {
  // Field by field: a spread that is added to is slow, and this runs for every request.
  const { backend, viewerId, address, budget, scheduler, pager, browser } = caller;
  return {
    backend,
    viewerId,
    address,
    budget,
    scheduler,
    pager,
    browser,
    log: request.failures,
    siteUrl: () => siteUrlOf(request, settings),
    browserIsViewer: settings.AUTH === 'local' || caller.browser?.session !== undefined,
  };
}
