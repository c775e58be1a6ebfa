import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { badInput } from '../../common/refusal.js';
import { FairQueue } from '../../compute/fair-queue.js';
import { FailedAttempts } from '../../limits/failed-attempts.js';

const LENGTH = { min: 8, max: 200 } as const;

/** One of the settings in OWASP's Password Storage Cheat Sheet. It takes 32 MB. */
const COSTS = [2 ** 15, 8, 3];

/** What an unknown name is checked against, so that it takes as long as a wrong password. */
const NO_PASSWORD = `scrypt:${COSTS.join(':')}::`;

export function checkPassword(password: string): string {
  const length = password.length > 2 * LENGTH.max ? Infinity : [...password].length;
  if (length >= LENGTH.min && length <= LENGTH.max) return password;
  const fault = length < LENGTH.min ? 'short' : 'long';
  throw badInput(
    ['password'],
    `The password is too ${fault}; it must have ${LENGTH.min} to ${LENGTH.max} characters.`,
  );
}

/** Hashes are stored as `scrypt:N:r:p:salt:key`, so that the costs can rise later. */
export class Passwords {
  /**
   * Two at a time leave SQLite half of Node's threads. An address gets only one of the two, so
   * guesses that arrive together are still counted one by one.
   */
  private readonly queue = new FairQueue({
    slots: 2,
    maxWaiting: 256,
    maxWaitingPerClient: 64,
    maxWaitMs: 30_000,
  });
  private readonly failures = new FailedAttempts('passwords');

  async hash(address: string, password: string): Promise<string> {
    const salt = randomBytes(16).toString('base64url');
    const key = await this.queue.run(address, () => derive(password, salt, COSTS));
    return ['scrypt', ...COSTS, salt, key.toString('base64url')].join(':');
  }

  /** A failure counts against `name` at that address. */
  verify(address: string, name: string, password: string, stored: string | null): Promise<boolean> {
    const [, N, r, p, salt, key] = (stored ?? NO_PASSWORD).split(':');
    const matches = async (): Promise<boolean> => {
      if (password.length > 2 * LENGTH.max) return false;
      const derived = await derive(password, salt!, [N, r, p].map(Number));
      return stored !== null && timingSafeEqual(derived, Buffer.from(key!, 'base64url'));
    };
    return this.queue.run(address, () => this.failures.try(address, name, matches));
  }
}

function derive(password: string, salt: string, [N, r, p]: readonly number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they spell an accented letter.
    scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
