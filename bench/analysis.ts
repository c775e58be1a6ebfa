// The mean beside SciPy's sparse solve, then every figure, then the generator.
// Usage: [PYTHON=/path/to/python] npx tsx bench/analysis.ts
import { analyze, type Analysis, type FigureName } from '../src/analysis/analyze.js';
import { generatePuzzle, type GenerateRequest } from '../src/analysis/generate.js';
import { jumpCount, type Puzzle } from '../src/puzzle/puzzle.js';
import { Refusal } from '../src/puzzle/refusal.js';
import { MILTON_BRADLEY_PAIRS, puzzleOf } from '../test/support/boards.js';
import { randomBoard } from './analysis/boards.js';
import { startSciPy, type SciPy, type SciPyRun } from './analysis/scipy.js';

const ROUNDS = 7;
const CLASSIC: Puzzle = puzzleOf(10, 10, MILTON_BRADLEY_PAIRS);

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const shown = (value: number): string => String(Number(value.toPrecision(3)));
const nameOf = (puzzle: Puzzle): string =>
  `${puzzle.rows} × ${puzzle.columns}, ${jumpCount(puzzle)} jumps`;

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(title: string, ...cells: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

/** Each run's milliseconds, and how many runs were refused. */
function time(runs: number, work: (run: number) => unknown): { times: number[]; refused: number } {
  let refused = 0;
  const times = Array.from({ length: runs }, (_, run) => {
    const started = performance.now();
    try {
      work(run);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused++;
    }
    return performance.now() - started;
  });
  return { times, refused };
}

/** The two sides take turns, so that a busy spell on the machine slows both. */
async function compareMean(puzzle: Puzzle, runs: number, scipy: SciPy | null): Promise<void> {
  const ourTimes: number[] = [];
  const theirRuns: SciPyRun[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ourTimes.push(median(time(runs, () => analyze(puzzle).expectedRolls()).times));
    if (scipy) theirRuns.push(await scipy.measure(puzzle, runs));
  }
  const ours = median(ourTimes);
  const mean = analyze(puzzle).expectedRolls()!;
  if (theirRuns.some((run) => !(Math.abs(run.mean / mean - 1) < 1e-9))) {
    throw new Error(`On ${nameOf(puzzle)} the mean is ${mean}, but SciPy's ${theirRuns[0]!.mean}.`);
  }
  const beside = (part: 'whole' | 'solve'): string => {
    if (!scipy) return 'absent';
    const theirs = median(theirRuns.map((run) => run[part]));
    return `${shown(theirs)} (${shown(theirs / ours)}×)`;
  };
  const peak = shown(process.resourceUsage().maxRSS / 1024);
  printRow(nameOf(puzzle), shown(ours), beside('whole'), beside('solve'), peak);
}

async function benchMean(): Promise<void> {
  const python = process.env.PYTHON ?? 'python3';
  const scipy = await startSciPy(python);
  console.log(
    scipy
      ? `Node ${process.versions.node}, SciPy ${scipy.version}`
      : `SciPy is absent from ${python}; set PYTHON to a Python that has it.`,
  );
  const columns = ['Ladderboard', 'SciPy', "SciPy's solve alone", 'Peak MB of this process'];
  printHead('From the jumps to the mean, in ms', 'Board', ...columns);
  await compareMean(CLASSIC, 300, scipy);
  await compareMean(randomBoard(20, 40), 100, scipy);
  for (const jumps of [200, 1000, 2000]) await compareMean(randomBoard(100, jumps), 3, scipy);
  scipy?.close();
}

function benchFigures(): void {
  const boards = [CLASSIC, randomBoard(20, 40), randomBoard(100, 1000)];
  const ask = (analysis: Analysis, name: FigureName): unknown =>
    name === 'quantile' ? analysis.quantile(0.5) : analysis[name]();
  printHead('Each figure by itself, in ms', 'Figure', ...boards.map(nameOf));
  for (const name of Object.keys(analyze(CLASSIC)) as FigureName[]) {
    const cells = boards.map((puzzle) => {
      const { times, refused } = time(puzzle.rows > 20 ? 1 : 51, () => ask(analyze(puzzle), name));
      return shown(median(times)) + (refused > 0 ? ' (refused)' : '');
    });
    printRow(name, ...cells);
  }
}

function benchGenerator(): void {
  const seeds = 5;
  const requests: GenerateRequest[] = [
    {},
    { moves: 12 },
    { expectedTurns: 25 },
    { moves: 5, expectedTurns: 60 },
    { moves: 50, expectedTurns: 60 },
  ];
  printHead('Generating at 10 × 10, in ms', 'Request', 'Median', 'Slowest', 'Met');
  for (const request of requests) {
    const { times, refused } = time(seeds, (seed) => generatePuzzle({ ...request, seed }));
    const met = `${seeds - refused} of ${seeds}`;
    printRow(JSON.stringify(request), shown(median(times)), shown(Math.max(...times)), met);
  }
}

await benchMean();
benchFigures();
benchGenerator();
