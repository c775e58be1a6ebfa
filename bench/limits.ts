// Requests past the limits, below them and right at them, with the server's heap capped.
import type { Benchmark } from './harness/benchmark.js';
import { measureGrowth } from './limits/growth.js';
import { measureLargest } from './limits/largest.js';
import { measurePagesAndCommand } from './limits/pages-and-command.js';
import { measureRefusals } from './limits/refusals.js';

export const run: Benchmark = async (options) => {
  await measureRefusals(options);
  await measurePagesAndCommand();
  await measureGrowth(options);
  await measureLargest(options);
};
