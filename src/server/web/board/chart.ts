import { markup, type Content, type Markup } from '../../../common/markup.js';
import { countOf, withCommas } from '../../../common/wording.js';
import { percent } from '../words/numbers.js';
import { CHARTED_SHARE, type Lengths } from './figures.js';

const MAX_BARS = 80;
const MIN_TURNS = 8;
const MAX_TICKS = 7;
/** In pixels. Widths are percentages, so that the chart fits any screen and its text stays legible. */
const [TOP, BASELINE, HEIGHT] = [26, 236, 260];

/** The turns after `start`, up to and including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export function lengthChart({ chances, median }: Lengths, finishProbability: number): Markup {
  const span = spanOf(chances, finishProbability);
  const turnsPerBar = Math.ceil((span.end - span.start) / MAX_BARS);
  const bars: (Span & { share: number })[] = [];
  // A last bar of fewer turns would look like a sudden fall.
  const lastStart = Math.min(span.end - 1, chances.length - turnsPerBar);
  for (let start = span.start; start <= lastStart; start += turnsPerBar) {
    const end = start + turnsPerBar;
    bars.push({ start, end, share: sum(chances.slice(start, end)) });
  }
  const shown = { start: span.start, end: bars.at(-1)!.end };
  const tallest = bars.reduce((best, bar) => (bar.share > best.share ? bar : best));
  const across = (turns: number): string =>
    `${((100 * turns) / (shown.end - shown.start)).toFixed(2)}%`;
  const xOf = (turn: number): string => across(turn - shown.start - 0.5);

  const rectangles = bars.map((bar) => {
    const height = ((BASELINE - TOP) * bar.share) / tallest.share;
    return markup`<rect x="${across(bar.start - shown.start)}" y="${(BASELINE - height).toFixed(1)}" width="${across(0.84 * (bar.end - bar.start))}" height="${height.toFixed(1)}"><title>${turnsInWords(bar)}: ${percent(bar.share)}</title></rect>`;
  });
  const ticks = ticksOf(shown).map(
    (turn) => markup`<text x="${xOf(turn)}" y="${HEIGHT - 5}">${withCommas(turn)}</text>`,
  );
  const later = finishProbability - sum(chances.slice(0, shown.end));
  const peak = `The tallest bar is ${turnsInWords(tallest)}, with ${percent(tallest.share)} of games.`;
  return markup`<figure class="chart">
  <svg width="100%" height="${HEIGHT}" role="img" aria-label="A bar chart of game length. ${peak}">
    <g class="bars">${rectangles}</g>
    <line x2="100%" y1="${BASELINE}" y2="${BASELINE}"/>
    ${ticks}
    ${median !== null && medianMark(xOf(median))}
  </svg>
  <figcaption class="quiet">Games by the turn on which they end, with random rolls. ${peak}${later > 0.02 && ` Another ${percent(later)} end later.`}</figcaption>
</figure>`;
}

function medianMark(x: string): Content {
  return markup`<line class="median" x1="${x}" x2="${x}" y1="${TOP - 8}" y2="${BASELINE}"/><text x="${x}" y="${TOP - 13}">median</text>`;
}

/** Leaves out the long tail, and an empty beginning that would take most of the width. */
function spanOf(chances: readonly number[], finishProbability: number): Span {
  let [start, end, finished] = [0, 0, 0];
  while (end < chances.length && finished < CHARTED_SHARE * finishProbability) {
    finished += chances[end++]!;
    if (finished < 1e-4 * finishProbability) start = end;
  }
  end = Math.min(chances.length, Math.max(end + 1, MIN_TURNS));
  return { start: start > end / 2 ? Math.max(0, Math.min(start, end - MIN_TURNS)) : 0, end };
}

function ticksOf({ start, end }: Span): number[] {
  const least = (end - start) / MAX_TICKS;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= least)!;
  const first = Math.floor(start / step) + 1;
  return Array.from({ length: Math.floor(end / step) - first + 1 }, (_, i) => (first + i) * step);
}

function turnsInWords({ start, end }: Span): string {
  if (end === start + 1) return countOf(end, 'turn');
  return `${withCommas(start + 1)} to ${countOf(end, 'turn')}`;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
