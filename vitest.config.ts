import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Without this, Vite loads graphql's ES build beside the CommonJS one that Apollo uses.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});
