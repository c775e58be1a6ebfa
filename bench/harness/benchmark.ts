export interface Options {
  /** Small sizes and few rounds: enough to see that a benchmark works. */
  readonly quick: boolean;
}

export type Benchmark = (options: Options) => Promise<void>;
