import { Refusal } from '../common/refusal.js';

export interface FairQueueOptions {
  /** How many tasks run at once. One client gets all but one, so that a newcomer finds room. */
  readonly slots: number;
  readonly maxWaiting: number;
  readonly maxWaitingPerClient: number;
  readonly maxWaitMs: number;
}

const busy = (reason: string): Refusal =>
  new Refusal('UNAVAILABLE', `The server is busy: ${reason}. Try again in a moment.`);

/** Why work stops when its client has gone. */
export class HungUp extends Refusal {
  constructor() {
    super('UNAVAILABLE', 'The client hung up.');
  }
}

/** A bounded queue that serves one task of each client, round and round. */
export class FairQueue {
  /** In the order in which they are served. */
  private readonly lines = new Map<string, (() => void)[]>();
  private readonly runningFor: string[] = [];

  constructor(private readonly options: FairQueueOptions) {}

  get waiting(): number {
    return [...this.lines.values()].reduce((sum, line) => sum + line.length, 0);
  }

  get running(): number {
    return this.runningFor.length;
  }

  async run<T>(client: string, task: () => Promise<T>, hangUp?: AbortSignal): Promise<T> {
    await this.slotFor(client);
    try {
      hangUp?.throwIfAborted();
      return await task();
    } finally {
      this.runningFor.splice(this.runningFor.indexOf(client), 1);
      this.startNext();
    }
  }

  private slotFor(client: string): Promise<void> {
    const { maxWaiting, maxWaitingPerClient, maxWaitMs } = this.options;
    const line = this.lines.get(client) ?? [];
    if (line.length >= maxWaitingPerClient || this.waiting >= maxWaiting) {
      return Promise.reject(busy('too many requests are waiting'));
    }
    return new Promise((resolve, reject) => {
      const start = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(() => {
        line.splice(line.indexOf(start), 1);
        if (line.length === 0) this.lines.delete(client);
        reject(busy('this request waited too long'));
      }, maxWaitMs);
      line.push(start);
      this.lines.set(client, line);
      this.startNext();
    });
  }

  private startNext(): void {
    const { slots } = this.options;
    if (this.running >= slots) return;
    for (const [client, line] of this.lines) {
      const held = this.runningFor.filter((runner) => runner === client).length;
      if (held >= Math.max(1, slots - 1)) continue;
      const start = line.shift()!;
      this.lines.delete(client);
      if (line.length > 0) this.lines.set(client, line);
      this.runningFor.push(client);
      return start();
    }
  }
}
