// Mercurius on Fastify, compiling each query with graphql-jit, and one Prisma query a request.
// It keeps no log and checks no access or limits.
import Fastify from 'fastify';
import mercurius from 'mercurius';
import type { BoardRow } from './store.js';
import { listen } from './listen.js';
import { findBoard } from './store.js';

const schema = `
  type Solution { moves: Int! }
  type Board { name: String!, solve: Solution }
  type Query { board(id: ID!): Board }
`;
const resolvers = {
  Query: { board: (_root: unknown, { id }: { id: string }) => findBoard(id) },
  Board: { solve: ({ moves }: BoardRow) => ({ moves }) },
};

const app = Fastify();
await app.register(mercurius, { schema, resolvers, jit: 1 }).ready();
listen(app.server);
