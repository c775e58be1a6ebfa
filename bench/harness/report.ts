import { largest, median, quantile } from './statistics.js';
/** Three significant digits, but never fewer than the whole part. */
export function shown(value: number): string {
  if (Number.isNaN(value)) return 'n/a';
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : {};
  return value.toLocaleString('en-US', { maximumFractionDigits: 0, ...digits });
}

type Cell = string | number;

/** Rows are printed as they are measured, so a run that fails keeps what it has found. */
export function printRow(...cells: Cell[]): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? shown(cell) : cell));
  console.log(`| ${texts.join(' | ')} |`);
}

export function printHead(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

/** The last two cells of a row: the target, and whether it is met. */
type Verdict = [string, string];

export const VERDICT_COLUMNS: Verdict = ['Target', 'Result'];
export const NO_TARGET: Verdict = ['', ''];

function verdict(value: number, target: string, met: boolean): Verdict {
  if (Number.isNaN(value)) return [target, 'not measured'];
  return [target, met ? 'met' : 'MISSED'];
}

export function atLeast(value: number, target: number, unit: string): Verdict {
  return verdict(value, `≥ ${shown(target)}${unit}`, value >= target);
}

export function atMost(value: number, target: number, unit: string): Verdict {
  return verdict(value, `≤ ${shown(target)}${unit}`, value <= target);
}

/** Fails the run, but lets it go on. */
export function reportFault(fault: unknown): void {
  process.exitCode = 1;
  console.error('FAULT:', fault);
}

/** A row whose failure should not hide the rows below it. */
export async function printMeasuredRow(
  name: string,
  measure: () => Promise<Cell[]>,
): Promise<void> {
  try {
    printRow(name, ...(await measure()));
  } catch (error) {
    printRow(name, 'FAILED');
    reportFault(error instanceof Error ? error.message : error);
  }
}

/** The ratio of two sides' medians, with the lowest and highest ratio of one round. */
export function ratioWithRange(ours: readonly number[], theirs: readonly number[]): string {
  const rounds = ours.map((figure, round) => figure / theirs[round]!);
  const range = `${shown(quantile(rounds, 0))} to ${shown(largest(rounds))}`;
  return `${shown(median(ours) / median(theirs))}× (${range})`;
}
