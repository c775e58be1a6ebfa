// The ceiling for any server on Node: it reads each request to its end, and sends one fixed reply.
import { createServer } from 'node:http';
import { listen } from './listen.js';

const reply = process.env.REPLY!;
const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(reply) };

listen(
  createServer((request, response) => {
    request.on('end', () => response.writeHead(200, headers).end(reply)).resume();
  }),
);
