import { defineConfig } from 'vite';

export default defineConfig({
  base: '/assets/',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    assetsDir: 'hashed',
    chunkSizeWarningLimit: 5_000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { app: 'index.html', graphiql: 'graphiql/index.html' },
      // React libraries mark modules with "use client", which means nothing in a browser bundle.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
