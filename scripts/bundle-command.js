// Makes dist/ladderboard.js, the installed command: dist/cli/main.js with `solve` and all that it
// imports in one file. Loading forty modules one by one would be half of that command's time.
import { build } from 'vite';

/**
 * Other commands load from dist/ as they are, and must throw the `Refusal` that this file knows.
 * package-file.js finds the package from its own place.
 */
const SEPARATE =
  /^\.\/(cli\/commands\/(?!solve\.js$)|store\/|common\/refusal\.js$|config\/package-file\.js$)/;

const fromDist = (path) => path.replaceAll('\\', '/').replace(/^.*\/dist\//, './');

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: 'dist/cli/main.js',
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      external: (path, _importer, isResolved) => isResolved && SEPARATE.test(fromDist(path)),
      makeAbsoluteExternalsRelative: false,
      output: {
        entryFileNames: 'ladderboard.js',
        codeSplitting: false,
        paths: fromDist,
      },
    },
  },
});
