import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { requireViewer } from '../../services/access.js';
import { exportLibrary } from '../../services/library/export.js';
import { FILE_POLICY } from './headers.js';

/** The viewer's whole library, as `ladderboard export --library` writes it. */
export function libraryRoute(app: FastifyInstance): void {
  // Fastify would answer HEAD by reading the whole stream.
  app.get('/library.jsonl', { exposeHeadRoute: false }, ({ caller }, reply) => {
    requireViewer(caller);
    return reply
      .type('application/jsonl; charset=utf-8')
      .header('content-security-policy', FILE_POLICY)
      .header('content-disposition', 'attachment; filename="ladderboard-library.jsonl"')
      .send(Readable.from(exportLibrary(caller), { objectMode: false }));
  });
}
