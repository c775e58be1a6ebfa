import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay to a database, which can hold back its replies as a stalled network does. */
export async function startRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const sockets = new Set();
  let trigger;
  const stalled = [];

  const server = createServer((client) => {
    const database = connect(port, '127.0.0.1');
    for (const [socket, other] of [
      [client, database],
      [database, client],
    ]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => other.destroy());
    }
    database.on('data', (bytes) => client.write(bytes));
    client.on('data', (bytes) => {
      if (trigger && bytes.includes(trigger)) {
        trigger = undefined;
        stalled.push(database.pause());
      }
      database.write(bytes);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  url.port = server.address().port;
  return {
    url: url.href,
    /** Holds the replies of the next connection that sends `text`. */
    stallAt: (text) => void (trigger = text),
    resume: () => stalled.splice(0).forEach((socket) => socket.resume()),
  };
}
