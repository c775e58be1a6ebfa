import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/**
 * Sends each request for a WebSocket at /graphql through the app's hooks, like any other request.
 * Gives those requests, each with the bytes that came after its headers.
 */
export function routeUpgrades(app: FastifyInstance): WeakMap<IncomingMessage, Buffer> {
  const heads = new WeakMap<IncomingMessage, Buffer>();
  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const { method, url = '', headers } = request;
    if (
      method !== 'GET' ||
      !/^\/graphql\/?(\?|$)/.test(url) ||
      !/^websocket$/i.test(headers.upgrade!)
    ) {
      socket.unshift(Buffer.concat([withoutUpgrade(request), head]));
      return void app.server.emit('connection', socket);
    }
    heads.set(request, head);
    socket.on('error', () => socket.destroy());
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    response.assignSocket(socket);
    response.once('finish', () => socket.destroySoon());
    app.routing(request, response);
  });
  return heads;
}

/**
 * Java's HTTP client offers an upgrade to HTTP/2 with every request. Node hands such a request over
 * with its body unread, so it goes back to be read as an ordinary one.
 */
function withoutUpgrade({ method, url, httpVersion, headersDistinct }: IncomingMessage): Buffer {
  const lines = Object.entries(headersDistinct).flatMap(([name, values]) =>
    name === 'upgrade' ? [] : values!.map((value) => `${name}: ${value}\r\n`),
  );
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${lines.join('')}\r\n`, 'latin1');
}
