import type { Command } from 'commander';
import { describeLocation } from '../../config/database-location.js';
import { readEnvironment } from '../../config/environment.js';
import { readServerSettings } from '../../config/settings.js';
import { examples } from '../flags.js';
import { stopOnSignals } from '../signals.js';

export function define(command: Command): void {
  command
    .addHelpText('after', '\nSettings come from the environment or .env; .env.example lists them.')
    .addHelpText(
      'after',
      examples('ladderboard serve', 'PORT=8080 AUTH=accounts ladderboard serve'),
    )
    .action(serve);
}

async function serve(): Promise<void> {
  const settings = readServerSettings(readEnvironment());
  // graphql-js reads this as it loads, and otherwise adds a slow check to every type test.
  process.env.NODE_ENV ??= 'production';
  const { startServer } = await import('../../server/server.js');
  const server = await startServer(settings);

  stopOnSignals(() => server.stop());
  process.stdout.write(
    [
      `Ladderboard is ready (AUTH=${settings.AUTH}).`,
      `  GraphiQL  ${server.url}/graphiql`,
      `  API       ${server.url}/graphql`,
      `  Pages     ${server.url}/`,
      `  Database  ${describeLocation(settings.DATABASE_URL)}\n`,
    ].join('\n'),
  );
}
