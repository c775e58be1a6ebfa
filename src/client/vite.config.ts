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
      input: { app: 'index.html', graphiql: 'graphiql/index.html', pages: 'pages/main.ts' },
      // The server's templates name the pages' two files, so those have no hash in their names.
      output: {
        entryFileNames: ({ name }) => (name === 'pages' ? 'pages.js' : 'hashed/[name]-[hash].js'),
        assetFileNames: ({ names }) =>
          names.includes('pages.css') ? 'pages.css' : 'hashed/[name]-[hash][extname]',
      },
      // React libraries mark modules with "use client", which means nothing in a browser bundle.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
