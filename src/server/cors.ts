import type { FastifyCorsOptions } from '@fastify/cors';
import type { Settings } from '../config/settings.js';

const LOOPBACK_ORIGIN = /^https?:\/\/(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/;

/** It never admits cookies, so a page gains nothing by calling that it could not do with its own token. */
export function corsOptions({ AUTH, CORS_ORIGINS }: Settings): FastifyCorsOptions {
  const named = CORS_ORIGINS ?? (AUTH === 'local' ? [] : ['*']);
  return {
    origin: named.includes('*') ? '*' : [...named, ...(AUTH === 'local' ? [LOOPBACK_ORIGIN] : [])],
    methods: ['GET', 'POST'],
    exposedHeaders: 'retry-after, x-request-id',
    maxAge: 7_200,
  };
}
