import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { packageFile } from '../../config/package-file.js';

/** The app's screens that show no one stored thing. */
const SCREENS = ['/new', '/boards', '/collections', '/trash', '/sign-in', '/sign-up', '/account'];

export function appRoutes(app: FastifyInstance): void {
  for (const path of [...SCREENS, '/b/:id/edit', '/b/:id/history', '/c/:id/b/:boardId']) {
    app.get(path, async (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .send(await readFile(packageFile('dist/client/index.html'))),
    );
  }
}
