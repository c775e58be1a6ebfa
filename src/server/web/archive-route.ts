import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { requireViewer } from '../../services/access.js';
import { exportArchive } from '../../services/archive/export.js';
import { FILE_POLICY } from './headers.js';

/** The viewer's archive, as `ladderboard export --archive` writes it. */
export function archiveRoute(app: FastifyInstance): void {
  // Fastify would answer HEAD by reading the whole stream.
  app.get('/archive.jsonl', { exposeHeadRoute: false }, ({ caller }, reply) => {
    requireViewer(caller);
    return reply
      .type('application/jsonl; charset=utf-8')
      .header('content-security-policy', FILE_POLICY)
      .header('content-disposition', 'attachment; filename="ladderboard-archive.jsonl"')
      .send(Readable.from(exportArchive(caller), { objectMode: false }));
  });
}
