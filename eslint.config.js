import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A folder may import only those before it. */
const PURE_LAYERS = ['puzzle', 'analysis', 'formats', 'picture'];
const LAYERS = [...PURE_LAYERS, 'db', 'results', 'library', 'graphql', 'web', 'server', 'cli'];

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

export default defineConfig(
  globalIgnores(['dist', 'src/db/generated', '**/node_modules', 'bench/peers/generated']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: LAYERS.slice(0, -1).map((layer, index) => ({
            target: `src/${layer}`,
            from: LAYERS.slice(index + 1).map((later) => `src/${later}`),
          })),
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/db/**'],
    rules: forbidImports('^(sqlite3|pg)$', 'Only src/db talks to a database driver.'),
  },
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**/*.ts`),
    rules: forbidImports(
      '^(node:(?!crypto$)|sqlite3$|pg$|graphql|type-graphql|@prisma/|@apollo/|fastify)',
      'This folder does no I/O and knows nothing of GraphQL or Prisma.',
    ),
  },
);
