// Makes dist/ladderboard.js, the installed command, from dist/cli/main.js. Finding and loading a
// thousand modules one by one would be half of the server's start, so they are joined into a few
// files in dist/bundle. A command still loads only the files that it needs.
import { rmSync } from 'node:fs';
import { build } from 'vite';

/** These load files of their own at run time, or are seldom or never needed. */
const LEFT_OUT = [
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  '@prisma/adapter-pg',
  '@prisma/client',
  '@resvg/resvg-js',
  'jose',
  'light-my-request',
  'openid-client',
  'pg',
  'piscina',
  'prom-client',
  'sqlite3',
];

rmSync('dist/bundle', { recursive: true, force: true });
await build({
  configFile: false,
  logLevel: 'warn',
  // Packages that `require` graphql would otherwise get a second copy of it.
  resolve: {
    alias: [
      { find: /^graphql$/, replacement: 'graphql/index.mjs' },
      { find: /^(graphql\/.*)\.js$/, replacement: '$1.mjs' },
    ],
  },
  ssr: { noExternal: true, external: LEFT_OUT },
  build: {
    ssr: 'dist/cli/main.js',
    target: 'node20',
    emptyOutDir: false,
    license: { fileName: 'bundle/licenses.md' },
    rolldownOptions: {
      output: {
        entryFileNames: 'ladderboard.js',
        chunkFileNames: 'bundle/[name].js',
        comments: false,
        // One other character would make V8 keep a whole file at two bytes a character.
        charset: 'ascii',
        // TypeGraphQL names a type after its class.
        keepNames: true,
      },
    },
  },
});
