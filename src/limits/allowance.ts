import { limitExceeded, Refusal } from '../common/refusal.js';
import { withCommas } from '../common/wording.js';

/** Something that clients hold for a long time, limited for each and for all together. */
export class Allowance {
  private total = 0;
  private readonly held = new Map<string, number>();

  constructor(
    private readonly what: string,
    private readonly limits: { readonly each: number; readonly all: number },
  ) {}

  hasRoom(client: string, amount: number): boolean {
    const { each, all } = this.limits;
    return (this.held.get(client) ?? 0) + amount <= each && this.total + amount <= all;
  }

  /** Gives a function that gives it back. */
  take(client: string, amount: number): () => void {
    const { each, all } = this.limits;
    if ((this.held.get(client) ?? 0) + amount > each) {
      throw limitExceeded(
        `One client may have ${withCommas(each)} ${this.what}; close some first.`,
      );
    }
    if (this.total + amount > all) {
      throw new Refusal(
        'UNAVAILABLE',
        `The server has no room for more ${this.what}; try again later.`,
      );
    }
    this.add(client, amount);
    return () => this.add(client, -amount);
  }

  private add(client: string, amount: number): void {
    const held = (this.held.get(client) ?? 0) + amount;
    if (held === 0) this.held.delete(client);
    else this.held.set(client, held);
    this.total += amount;
  }
}
