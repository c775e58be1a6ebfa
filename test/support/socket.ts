import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** A socket to the server at `url`, for the current test, that speaks the protocol message by message. */
export async function openSocket({ url }, { token = undefined, headers = {} } = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    headers,
  });
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.once('close', resolve));
  const unread = [];
  socket.on('message', (data) => unread.push(JSON.parse(data.toString())));
  const send = (message) => socket.send(JSON.stringify(message));

  async function take(id) {
    for (;;) {
      const index = unread.findIndex((message) => message.id === id);
      if (index >= 0) return unread.splice(index, 1)[0];
      if (socket.readyState === socket.CLOSED) return { type: 'closed' };
      await Promise.race([once(socket, 'message'), closed]);
    }
  }
  await once(socket, 'open');
  send({ type: 'connection_init', payload: token && { authorization: `Bearer ${token}` } });
  await take(undefined);

  let opened = 0;
  return {
    socket,
    /** Resolves to the code that it closed with. */
    closed,
    subscribe(query, variables?) {
      const id = String(opened++);
      send({ id, type: 'subscribe', payload: { query, variables } });
      return {
        /** The next reply, or else 'complete' or 'closed'. */
        next: () => take(id).then(({ type, payload }) => payload ?? type),
        stop: () => send({ id, type: 'complete' }),
      };
    },
  };
}
