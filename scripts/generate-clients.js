// Generates the Prisma client for each database, with nothing downloaded.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import process from 'node:process';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
// Prisma would fetch its native schema engine unless told of one; `generate` never runs it.
const env = {
  ...process.env,
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
};

for (const schema of ['prisma/schema.prisma', 'prisma/postgres/schema.prisma']) {
  execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', schema], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
