import { Budget, COST } from '../limits/budget.js';
import type { Backend } from './backend.js';

/** Who is asking, and with what budget: one for each operation, page or command. */
export interface Caller {
  readonly backend: Backend;
  /** The account, or null for an anonymous visitor. */
  readonly viewerId: string | null;
  readonly address: string;
  readonly budget: Budget;
}

/** An operation may take this many times what one computation may. */
const COMPUTATIONS_OF_TIME = 3;

/** Refuses a client that has used up its rate limit. */
export function newCaller(backend: Backend, viewerId: string | null, address: string): Caller {
  const meter = backend.rateLimit.meterFor(clientOf({ viewerId, address }));
  meter.admit();
  meter.charge(COST.request);
  const budget = new Budget(COMPUTATIONS_OF_TIME * backend.options.timeBudgetMs, meter);
  return { backend, viewerId, address, budget };
}

/** Whose rate limit, and whose place in the workers' queue, the caller uses. */
export function clientOf({ viewerId, address }: Pick<Caller, 'viewerId' | 'address'>): string {
  return viewerId ?? address;
}
