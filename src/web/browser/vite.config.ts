import { defineConfig } from 'vite';

export default defineConfig({
  base: '/assets/',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../../dist/web/public',
    emptyOutDir: true,
    assetsDir: 'graphiql',
    chunkSizeWarningLimit: 5_000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['graphiql/index.html'],
      // React libraries mark modules with "use client", which means nothing in a browser bundle.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
