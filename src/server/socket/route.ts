import { once } from 'node:events';
import type { FastifyInstance } from 'fastify';
import { handleProtocols } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { Refusal } from '../../common/refusal.js';
import type { Settings } from '../../config/settings.js';
import { Allowance } from '../../limits/allowance.js';
import type { Backend } from '../../services/backend.js';
import { Watcher } from '../../services/live/watcher.js';
import type { Identify } from '../authentication.js';
import { comesFromOwnPages } from '../browser.js';
import { Connection } from './connection.js';
import { SOCKET_LIMITS } from './limits.js';
import { serveProtocol } from './protocol.js';
import { routeUpgrades } from './upgrades.js';

interface Options {
  readonly settings: Settings;
  readonly backend: Backend;
  readonly identify: Identify;
}

const GOING_AWAY = 1001;
const CLOSE_GRACE_MS = 1_000;

/** Makes the routes of `app`, which must be only /graphql, take WebSockets too. */
export function socketRoute(app: FastifyInstance, { settings, backend, identify }: Options): void {
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: SOCKET_LIMITS.messageBytes,
    handleProtocols,
  });
  const heads = routeUpgrades(app);
  const sockets = new Allowance('open sockets', SOCKET_LIMITS.sockets);
  const texts = new Allowance('characters of open subscriptions', SOCKET_LIMITS.characters);
  const shared = { settings, identify, texts, watcher: new Watcher(backend) };

  app.addHook('preHandler', (request, reply, done) => {
    const { raw } = request;
    const head = heads.get(raw);
    if (!head) return done();
    // Browsers apply no CORS to a WebSocket, so the server must.
    if (!comesFromOwnPages(request, settings) && !reply.hasHeader('access-control-allow-origin')) {
      throw new Refusal(
        'FORBIDDEN',
        'CORS_ORIGINS does not admit the page that opened this socket.',
      );
    }
    if (!raw.socket.destroyed) raw.socket.once('close', sockets.take(request.caller.address, 1));
    reply.hijack();
    server.handleUpgrade(raw, raw.socket, head, (socket) =>
      serveProtocol(new Connection(socket, reply, shared)),
    );
    done();
  });

  app.addHook('preClose', async () => {
    for (const socket of server.clients) socket.close(GOING_AWAY, 'The server is stopping.');
    const late = setTimeout(
      () => server.clients.forEach((socket) => socket.terminate()),
      CLOSE_GRACE_MS,
    );
    server.close();
    await once(server, 'close');
    clearTimeout(late);
  });
}
