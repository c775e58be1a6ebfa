import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Markup } from '../../common/markup.js';
import { FILE_POLICY } from './headers.js';
import { failurePage, notFoundPage } from './pages/errors.js';
import { failRequest } from './request.js';

export const SVG_TYPE = 'image/svg+xml';

export function sendPage(reply: FastifyReply, page: Markup): FastifyReply {
  return reply.type('text/html; charset=utf-8').send(page.toString());
}

/** The one answer for what is missing, private, expired or revoked. */
export function sendNotFound(reply: FastifyReply): FastifyReply {
  return sendPage(reply.code(404), notFoundPage());
}

export function sendFailure(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  return sendPage(reply, failurePage(failRequest(error, request, reply)));
}

/** A browser may keep a picture, but must ask each time, so that access is checked each time. */
export function sendPicture(reply: FastifyReply, svg: string): FastifyReply {
  const etag = `"${hash('sha256', svg, 'base64url')}"`;
  reply.headers({
    etag,
    'cache-control': 'private, no-cache',
    'content-security-policy': FILE_POLICY,
  });
  const known = reply.request.headers['if-none-match'];
  if (known === '*' || known?.includes(etag)) return reply.code(304).send();
  return reply.type(`${SVG_TYPE}; charset=utf-8`).send(svg);
}
