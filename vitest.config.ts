import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/scratch-postgres.js';

/** The API suite runs once for each database, and once more with every query compiled. */
const API_SUITE = ['test/graphql/**/*.test.ts'];
/** These are about writes, which are never compiled, or about sockets, which this project leaves alone. */
const NOT_COMPILED = [
  'test/graphql/{crowds,edges,large-import,quota,sessions,subscriptions,two-servers}.test.ts',
];
const POSTGRES_ONLY = ['test/store/postgres/**/*.test.ts'];
const ON_POSTGRES = [
  ...API_SUITE,
  ...POSTGRES_ONLY,
  'test/store/drivers/migrations.test.ts',
  'test/released.test.ts',
];

const hasPostgres = findPostgres() !== undefined;
if (!hasPostgres) {
  if (process.env.CI)
    throw new Error("CI needs PostgreSQL's server programs; .ci/run installs them.");
  console.warn('PostgreSQL is not installed, so the tests that need it are skipped.');
}

const project = (test: object) => ({ extends: true as const, test });

export default defineConfig({
  // Without this, Vite loads graphql's ES build beside the CommonJS one that Apollo uses.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait for a browser, a disk or a timer, so one worker more than cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    // Loading the server and warming it up again for each file would take longer than most files' tests.
    isolate: false,
    setupFiles: 'test/support/after-each-file.ts',
    projects: [
      project({ name: 'main', include: ['test/**/*.test.ts'], exclude: POSTGRES_ONLY }),
      project({
        name: 'compiled',
        include: API_SUITE,
        exclude: NOT_COMPILED,
        provide: { runsBeforeCompiling: 0 },
      }),
      project({
        name: 'postgres',
        include: hasPostgres ? ON_POSTGRES : [],
        globalSetup: hasPostgres ? 'test/support/start-postgres.ts' : [],
      }),
    ],
  },
});
