import type { FastifyInstance } from 'fastify';

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** For a picture or a download that is opened as a document of its own. */
export const FILE_POLICY = "default-src 'none'; sandbox";

/** Set as a reply leaves, so that one which an earlier guard refused has them too. */
export function addPageHeaders(app: FastifyInstance): void {
  app.addHook('onSend', (request, reply, _payload, done) => {
    if (!reply.hasHeader('content-security-policy')) {
      reply.header('content-security-policy', PAGE_POLICY);
    }
    reply.header('referrer-policy', 'no-referrer');
    // The route's pattern comes first, because a URL can spell the same path in other ways.
    if ((request.routeOptions.url ?? request.url).startsWith('/s/')) {
      reply
        .header('cache-control', 'private, no-cache, no-store')
        .header('x-robots-tag', 'noindex');
    }
    done();
  });
}
