// The least that a server on this stack must load: Apollo on Express, with a schema as text, and
// Prisma. It is JavaScript, so that its start pays for no compiler.
import { createServer } from 'node:http';
import process from 'node:process';
import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express from 'express';
import { sqliteAdapter } from '../../dist/store/drivers/sqlite-adapter.js';
import { PrismaClient } from '../../dist/store/generated/sqlite/client.js';

const prisma = new PrismaClient({ adapter: sqliteAdapter(process.env.DATABASE_PATH, 20_000) });
const apollo = new ApolloServer({
  typeDefs: `
    type Solution { moves: Int! }
    type Board { name: String!, solve: Solution }
    type Query { board(id: ID!): Board }
  `,
  resolvers: {
    Query: { board: (_root, { id }) => prisma.board.findUnique({ where: { id } }) },
    Board: { solve: ({ moves }) => ({ moves }) },
  },
});
await apollo.start();

const server = createServer(express().use('/graphql', express.json(), expressMiddleware(apollo)));
server.listen(0, '127.0.0.1', () => {
  process.stdout.write(`http://127.0.0.1:${server.address().port}/graphql\n`);
});
