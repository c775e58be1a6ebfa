// graphql-ws speaks the protocol. `Connection` reads and runs each operation.
import { parse, type ExecutionResult } from 'graphql';
import { CloseCode, makeServer } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { schema } from '../../graphql/schema.js';
import { explainFailure } from '../../services/failure.js';
import type { Connection } from './connection.js';
import { SOCKET_LIMITS } from './limits.js';

const PING_EVERY_MS = 20_000;
/** graphql-ws wants a document, and keeps it while the operation lasts. It never runs this one. */
const STAND_IN = parse('subscription { __typename }');

const protocol = makeServer<Record<string, unknown>, Connection>({
  connectionInitWaitTimeout: 10_000,
  onConnect: ({ extra, connectionParams }) => extra.admit(connectionParams),
  onSubscribe: ({ extra }, _id, payload) => ({
    schema,
    document: STAND_IN,
    rootValue: extra.open(payload),
  }),
  subscribe: ({ rootValue }) => rootValue as AsyncGenerator<ExecutionResult>,
  // Its errors are as the client should get them already.
  onNext: (_context, _id, _payload, _args, reply) => reply,
});

export function serveProtocol(connection: Connection): void {
  const { socket, log } = connection;
  const fail = (error: unknown): void =>
    socket.close(CloseCode.InternalServerError, explainFailure(error, log).code);
  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (text) => send(socket, text),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (handle) =>
        socket.on('message', (data: Buffer) => {
          if (socket.readyState === socket.OPEN) handle(data.toString()).catch(fail);
        }),
    },
    connection,
  );
  socket.once('close', (code) => void closed(code, '').catch(fail));
  // A message that is too long, or not a WebSocket's. ws has closed the socket, and said why.
  socket.on('error', () => log.record('BAD_USER_INPUT'));
  keepAlive(socket);
}

/** Resolves when the text has left, so a subscription has one message waiting at most. */
function send(socket: WebSocket, text: string): Promise<void> {
  if (socket.bufferedAmount > SOCKET_LIMITS.unsentBytes) socket.terminate();
  return new Promise((resolve) => socket.send(text, () => resolve()));
}

/** Keeps proxies from closing a quiet socket, and drops a client that has gone or stopped reading. */
function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  const pings = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_EVERY_MS);
  socket.on('pong', () => (hasAnswered = true));
  // ws answers each ping by itself, past `send`.
  socket.on('ping', () => socket.bufferedAmount > SOCKET_LIMITS.unsentBytes && socket.terminate());
  socket.once('close', () => clearInterval(pings));
}
