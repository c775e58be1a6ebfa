import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Backend } from '../services/backend.js';

export class Metrics {
  readonly registry = new Registry();

  readonly latency = new Histogram({
    name: 'ladderboard_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'ladderboard_errors_total',
    help: 'Errors sent to clients.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  constructor({ results, queues }: Backend) {
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry });
    new Counter({
      name: 'ladderboard_results_total',
      help: 'Results by where they came from: memory and database are cache hits.',
      labelNames: ['source'],
      registers,
      collect() {
        this.reset();
        for (const [source, count] of Object.entries(results.counts)) this.inc({ source }, count);
      },
    });
    new Gauge({
      name: 'ladderboard_pool_jobs',
      help: 'Computations in the worker pool.',
      labelNames: ['state'],
      registers,
      collect() {
        this.set({ state: 'waiting' }, queues.workers.waiting);
        this.set({ state: 'running' }, queues.workers.running);
      },
    });
  }
}
