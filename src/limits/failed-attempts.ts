import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { RateLimited } from './rate-limit.js';

const WINDOW_MS = 10 * 60_000;
const FOR_ONE_NAME = 10;
const FOR_ANY_NAMES = 100;

interface Failure {
  readonly at: number;
  readonly nameHash: string;
}

/**
 * Wrong passwords, or codes, from each address, in this process. A name alone is never limited, or a stranger
 * could lock its owner out.
 */
export class FailedAttempts {
  private readonly byAddress = new LRUCache<string, Failure[]>({
    maxSize: 100_000,
    sizeCalculation: (failures) => failures.length,
  });

  /** `what` is a plural, such as "passwords". */
  constructor(private readonly what: string) {}

  /** Runs `attempt` unless the address has failed too often, and counts it if it gives false. */
  async try(address: string, name: string, attempt: () => Promise<boolean>): Promise<boolean> {
    const nameHash = hash('sha256', name, 'base64');
    const failures = this.recent(address);
    const oldest =
      failures.filter((failure) => failure.nameHash === nameHash).at(-FOR_ONE_NAME) ??
      failures.at(-FOR_ANY_NAMES);
    if (oldest) {
      const seconds = Math.ceil((oldest.at + WINDOW_MS - Date.now()) / 1_000);
      throw new RateLimited(`Too many wrong ${this.what} have come from this address`, seconds);
    }
    if (await attempt()) return true;
    this.byAddress.set(address, [...this.recent(address), { at: Date.now(), nameHash }]);
    return false;
  }

  private recent(address: string): Failure[] {
    return this.byAddress.get(address)?.filter(({ at }) => at > Date.now() - WINDOW_MS) ?? [];
  }
}
