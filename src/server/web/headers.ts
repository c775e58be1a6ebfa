import type { FastifyReply } from 'fastify';

const APP_SOURCES = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  // React Aria adds a style element of its own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "form-action 'self'",
  "base-uri 'none'",
].join('; ');

const PAGE_POLICY = `${APP_SOURCES}; frame-ancestors 'none'`;

/** Any site may frame an embedded board. */
export const EMBED_POLICY = APP_SOURCES;

/** For a picture or a download that is opened as a document of its own. */
export const FILE_POLICY = "default-src 'none'; sandbox";

export const NEVER_CACHED = 'private, no-cache, no-store';

export function setPageHeaders(reply: FastifyReply, path: string): void {
  if (!reply.hasHeader('content-security-policy')) {
    reply.header('content-security-policy', PAGE_POLICY);
  }
  reply.header('referrer-policy', 'no-referrer');
  // These addresses hold a secret.
  if (path.startsWith('/s/') || path.startsWith('/play/')) {
    reply.header('cache-control', NEVER_CACHED).header('x-robots-tag', 'noindex');
  }
}
