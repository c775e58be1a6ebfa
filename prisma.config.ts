// Points Prisma's own tools, such as `prisma studio`, at the database that the server uses.
import { resolve } from 'node:path';
import { defineConfig } from 'prisma/config';
import { readEnvironment } from './src/config/environment.js';

const url = readEnvironment().DATABASE_URL?.trim() || 'file:./ladderboard.db';
const isSqlite = url.startsWith('file:');
const folder = isSqlite ? 'prisma' : 'prisma/postgres';

export default defineConfig({
  schema: `${folder}/schema.prisma`,
  migrations: { path: `${folder}/migrations` },
  // Studio knows a SQLite URL only by its two slashes.
  datasource: { url: isSqlite ? `file://${resolve(url.slice('file:'.length))}` : url },
});
