import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { lastSquare, type Puzzle } from '../../dist/engine/puzzle/puzzle.js';
import { adopt } from '../harness/cleanup.js';

/** Median milliseconds: from the jumps to the mean, and of `spsolve` alone. */
export interface Run {
  readonly mean: number;
  readonly whole: number;
  readonly solve: number;
}

export interface SciPy {
  readonly version: string;
  measure(puzzle: Puzzle, runs: number): Promise<Run>;
  close(): void;
}

/** One Python process for the whole benchmark. Null when there is no Python with SciPy. */
export async function startSciPy(python: string): Promise<SciPy | null> {
  // These two pin OpenBLAS to an older kernel on some machines, which would handicap SciPy.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const script = fileURLToPath(new URL('scipy_mean.py', import.meta.url));
  const child = adopt(spawn(python, [script], { env, stdio: ['pipe', 'pipe', 'ignore'] }));
  child.on('error', () => child.stdout.push(null));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  const greeting = await lines.next();
  if (greeting.done) return null;
  return {
    version: JSON.parse(greeting.value) as string,
    async measure(puzzle, runs) {
      const request = { squares: lastSquare(puzzle), jumps: [...puzzle.jumpPairs], runs };
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const reply = await lines.next();
      if (reply.done) throw new Error(`${script} ended without an answer.`);
      return JSON.parse(reply.value) as Run;
    },
    close: () => child.stdin.end(),
  };
}
