import { setTimeout as sleep } from 'node:timers/promises';
import { batched, rowLoader } from '../store/batching.js';
import type { Database } from '../store/database.js';
import type { Solution } from '../engine/search/search.js';
import { memoryCache } from '../store/memory-cache.js';
import { insertResults, keyText, solutionKey } from '../store/results.js';
import type { KeyedResult, ResultKey } from '../store/results.js';

export interface Answer<T> {
  readonly value: T;
  /** False for the one caller whose request computed it. */
  readonly cached: boolean;
}

interface Entry {
  readonly value: unknown;
  inDatabase: boolean;
}

const CACHE_BYTES = 64 * 2 ** 20;
/** Long enough for a healthy database, so that other servers see a result once its reply is out. */
const SAVE_WAIT_MS = 250;

/** Results by hash, which never go stale: in memory, and for stored boards in the database too. */
export class ResultCache {
  readonly counts = { memory: 0, database: 0, computed: 0 };
  private readonly memory = memoryCache<Entry>(CACHE_BYTES);
  private readonly computing = new Map<string, Promise<unknown>>();
  private readonly saving = new Set<Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly onSaveError: (error: unknown) => void,
  ) {}

  /** The result, from wherever it is known; else from `miss`, which ends in `computeOnce`. */
  async get<T>(
    key: ResultKey,
    ofStoredBoard: boolean,
    miss: () => Promise<Answer<T>>,
  ): Promise<Answer<T>> {
    const belongsInDatabase = ofStoredBoard && key.version !== undefined;
    const entry = this.recall(key) ?? (belongsInDatabase ? await this.load(key) : undefined);
    const answer = entry ? { value: entry.value as T, cached: true } : await miss();
    if (belongsInDatabase && !entry?.inDatabase) await this.save({ key, value: answer.value });
    return answer;
  }

  /** Callers that come while it runs share the one computation. A failure is not kept. */
  async computeOnce<T>(key: ResultKey, compute: () => T | Promise<T>): Promise<Answer<T>> {
    const text = keyText(key);
    const known = this.recall(key);
    if (known) return { value: known.value as T, cached: true };
    const running = this.computing.get(text);
    if (running) return { value: (await running) as T, cached: true };

    this.counts.computed++;
    let value = compute();
    if (value instanceof Promise) {
      this.computing.set(text, value);
      value = await value.finally(() => this.computing.delete(text));
    }
    this.memory.set(text, { value, inDatabase: false });
    return { value, cached: false };
  }

  /** Notes that a committed transaction has stored this result. */
  markStored(key: ResultKey): void {
    const entry = this.memory.peek(keyText(key));
    if (entry) entry.inDatabase = true;
  }

  /** Resolves when no save is under way. */
  async settled(): Promise<void> {
    await Promise.all(this.saving);
  }

  private recall(key: ResultKey): Entry | undefined {
    const entry = this.memory.get(keyText(key));
    if (entry) this.counts.memory++;
    return entry;
  }

  private async load(key: ResultKey): Promise<Entry | undefined> {
    const row = await this.loadRow(keyText(key));
    if (!row || row.version !== key.version) return undefined;
    const entry = { value: JSON.parse(row.value) as unknown, inDatabase: true };
    this.memory.set(keyText(key), entry);
    this.counts.database++;
    return entry;
  }

  private readonly loadRow = rowLoader((keys) => {
    const distinct = (part: number): string[] => [
      ...new Set(keys.map((key) => key.split(':')[part]!)),
    ];
    const where = { hash: { in: distinct(0) }, kind: { in: distinct(1) } };
    return this.database.prisma.result.findMany({ where });
  }, keyText);

  /** Never fails, and is not waited for long: the caller has its answer either way. */
  private async save(result: KeyedResult): Promise<void> {
    this.markStored(result.key);
    const saved: Promise<void> = this.saveRow(result).finally(() => this.saving.delete(saved));
    this.saving.add(saved);
    await Promise.race([saved, sleep(SAVE_WAIT_MS, undefined, { ref: false })]);
  }

  private readonly saveRow = batched(async (results: readonly KeyedResult[]) => {
    await this.write(results).catch(this.onSaveError);
    return results.map(() => undefined);
  });

  private async write(results: readonly KeyedResult[]): Promise<void> {
    const { prisma } = this.database;
    // A new version of the search may give other moves, and lists sort by the boards' copy.
    const solutions = results.filter(({ key }) => key.kind === solutionKey(key.hash).kind);
    for (const { key, value } of solutions) {
      const { moves } = value as Solution;
      await prisma.$executeRaw`UPDATE "Board" SET "moves" = ${moves} WHERE "hash" = ${key.hash} AND "moves" <> ${moves}`;
    }
    await insertResults(prisma, results);
  }
}
