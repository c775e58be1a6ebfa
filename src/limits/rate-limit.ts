import { LRUCache } from 'lru-cache';
import { Refusal } from '../common/refusal.js';
import { withCommas } from '../common/wording.js';

export class RateLimited extends Refusal {
  constructor(
    reason: string,
    readonly retryAfterSeconds: number,
  ) {
    super('RATE_LIMITED', `${reason}; try again in ${retryAfterSeconds} s.`);
  }
}

/** One request's use of its client's rate limit. */
export interface Meter {
  /** Refuses when the client's other requests have used the limit up. Its own may overdraw it. */
  admit(): void;
  charge(cost: number): void;
}

interface Minute {
  readonly endsAt: number;
  used: number;
}

const UNMETERED: Meter = { admit: () => undefined, charge: () => undefined };

/**
 * Cost a minute for each account or address, in this process; 0 is off. The usual libraries answer
 * with a promise, and this must stop a resolver before its next line.
 */
export class RateLimit {
  private readonly minutes = new LRUCache<string, Minute>({ max: 100_000 });

  constructor(private readonly costPerMinute: number) {}

  meterFor(client: string): Meter {
    if (this.costPerMinute === 0) return UNMETERED;
    let own = 0;
    return {
      admit: () => {
        const { used, endsAt } = this.currentMinute(client);
        if (used - own < this.costPerMinute) return;
        const reason = `The rate limit, a cost of ${withCommas(this.costPerMinute)} a minute, is used up`;
        throw new RateLimited(reason, Math.ceil((endsAt - Date.now()) / 1_000));
      },
      charge: (cost) => {
        own += cost;
        this.currentMinute(client).used += cost;
      },
    };
  }

  private currentMinute(client: string): Minute {
    const now = Date.now();
    let minute = this.minutes.get(client);
    if (!minute || minute.endsAt <= now) {
      minute = { endsAt: now + 60_000, used: 0 };
      this.minutes.set(client, minute);
    }
    return minute;
  }
}
