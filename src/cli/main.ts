#!/usr/bin/env node
import { Command } from 'commander';
import { Refusal } from '../puzzle/refusal.js';

const program = new Command('ladderboard');
program.command('serve').action(async () => (await import('./serve.js')).serve());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stderr.write(`ladderboard: ${error.message}\n`);
  process.exitCode = 1;
}
