import { Budget, COST } from './budget.js';
import type { Library } from './library.js';

/** Who is asking, and with what budget: one for each operation, page or command. */
export interface Caller {
  readonly library: Library;
  /** The account, or null for an anonymous visitor. */
  readonly viewerId: string | null;
  readonly address: string;
  readonly budget: Budget;
}

/** An operation may take this many times what one computation may. */
const COMPUTATIONS_OF_TIME = 3;

/** Refuses a client that has used up its rate limit. */
export function newCaller(library: Library, viewerId: string | null, address: string): Caller {
  const meter = library.rateLimit.meterFor(clientOf({ viewerId, address }));
  meter.admit();
  meter.charge(COST.request);
  const budget = new Budget(COMPUTATIONS_OF_TIME * library.options.timeBudgetMs, meter);
  return { library, viewerId, address, budget };
}

/** Whose rate limit, and whose place in the workers' queue, the caller uses. */
export function clientOf({ viewerId, address }: Pick<Caller, 'viewerId' | 'address'>): string {
  return viewerId ?? address;
}
