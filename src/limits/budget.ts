import { Mutex } from 'async-mutex';
import { LIMITS } from '../engine/puzzle/limits.js';
import { checkLimit, limitExceeded } from '../common/refusal.js';
import { lastSquare, type Puzzle } from '../engine/puzzle/puzzle.js';
import { withCommas } from '../common/wording.js';
import type { Meter } from './rate-limit.js';

/** A unit of cost is about one number, or 16 characters, in a reply. */
export const COST = {
  limit: 2_000_000,
  charactersPerUnit: 16,
  /** For each board that a mutation copies, stores, moves or deletes. */
  boardWritten: 50,
  /** A step this dear asks the rate limit again, since requests admitted together can add up. */
  large: 50_000,
  /** These count toward the rate limit only. */
  request: 100,
  workMillisecond: 100,
} as const;

/** How long one operation may compute on the main thread before the rest goes to workers. */
const INLINE_MS = 20;

type Layout = Pick<Puzzle, 'rows' | 'columns' | 'hash'>;

/** What one operation, page or command has used, and may still use. */
export class Budget {
  private cost = 0;
  private squares = 0;
  private inlineMs = 0;
  private workMs = 0;
  private countedHashes?: Set<string>;
  private lane?: Mutex;

  /**
   * `workLimitMs` bounds all its slow work together: computations, and searches of the database.
   * `meter` passes what it spends on to the rate limit.
   */
  constructor(
    private readonly workLimitMs: number,
    private readonly meter: Meter,
  ) {}

  get spent(): number {
    return this.cost;
  }

  get squaresLeft(): number {
    return LIMITS.totalSquares - this.squares;
  }

  get hasInlineTime(): boolean {
    return this.inlineMs < INLINE_MS;
  }

  spend(cost: number): void {
    const total = this.cost + Math.ceil(cost);
    if (total > COST.limit) {
      throw limitExceeded(
        `The operation's cost is at least ${withCommas(total)}; the limit is ${withCommas(COST.limit)}. Ask for fewer fields, or smaller pages.`,
      );
    }
    if (cost >= COST.large) this.meter.admit();
    this.meter.charge(total - this.cost);
    this.cost = total;
  }

  spendOnText<Text extends string | null>(text: Text): Text {
    this.spend((text?.length ?? 0) / COST.charactersPerUnit);
    return text;
  }

  countSquares(layout: Layout): void {
    const total = this.squares + lastSquare(layout);
    checkLimit('The number of squares in one operation', total, LIMITS.totalSquares);
    this.squares = total;
    (this.countedHashes ??= new Set()).add(layout.hash);
  }

  /** A stored layout counts once, however many fields or boards use it. */
  countStored(layout: Layout): void {
    if (!this.countedHashes?.has(layout.hash)) this.countSquares(layout);
  }

  inline<T>(work: () => T): T {
    const started = performance.now();
    try {
      return work();
    } finally {
      this.inlineMs += this.chargeTimeSince(started);
    }
  }

  /** Runs slow work one piece at a time, so that one operation cannot fill a shared queue. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return (this.lane ??= new Mutex()).runExclusive(async () => {
      if (this.workMs > this.workLimitMs) {
        const limit = withCommas(this.workLimitMs);
        throw limitExceeded(
          `The operation has used its ${limit} ms of work. Ask for less at once.`,
        );
      }
      const started = performance.now();
      return work().finally(() => (this.workMs += this.chargeTimeSince(started)));
    });
  }

  private chargeTimeSince(started: number): number {
    const elapsedMs = performance.now() - started;
    this.meter.charge(Math.round(elapsedMs * COST.workMillisecond));
    return elapsedMs;
  }
}
