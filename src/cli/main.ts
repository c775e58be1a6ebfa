#!/usr/bin/env node
import { reportFailure } from './failure.js';
import { buildProgram } from './program.js';

try {
  const program = await buildProgram(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  await reportFailure(error);
}
