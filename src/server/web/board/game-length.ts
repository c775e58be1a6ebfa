import { markup, type Content, type Markup } from '../../../common/markup.js';
import { Refusal } from '../../../common/refusal.js';
import { withCommas } from '../../../common/wording.js';
import { amount, percent } from '../words/numbers.js';
import { lengthChart } from './chart.js';
import type { Figures } from './figures.js';

const TRAPS_LISTED = 8;

export function gameLength(figures: Figures): Markup {
  const { meanTurns, lengths, finishProbability, traps } = figures;
  const { median = null, ninetieth = null } = lengths instanceof Refusal ? {} : lengths;
  return markup`<section class="card">
  <h2>How long a game lasts</h2>
  <dl class="figures">
    ${typeof meanTurns === 'number' && figure('Average turns', amount(meanTurns))}
    ${traps.length > 0 && figure('Games that end', percent(Math.min(finishProbability, 1 - Number.EPSILON)))}
    ${median !== null && figure('Half end by turn', withCommas(median))}
    ${ninetieth !== null && figure('9 in 10 by turn', withCommas(ninetieth))}
  </dl>
  ${trapNotice(traps)}
  ${
    lengths instanceof Refusal
      ? markup`<p class="notice">${lengths.message}</p>`
      : lengthChart(lengths, finishProbability)
  }
</section>`;
}

function figure(label: string, value: string): Markup {
  return markup`<div><dt>${label}</dt><dd>${value}</dd></div>`;
}

function trapNotice(traps: readonly number[]): Content {
  if (traps.length === 0) return null;
  const unlisted = traps.length - TRAPS_LISTED;
  const more = unlisted > 0 ? ` and ${withCommas(unlisted)} more` : '';
  const squares = `square${traps.length > 1 ? 's' : ''} ${traps.slice(0, TRAPS_LISTED).join(', ')}`;
  return markup`<p class="notice">A token can get to ${squares}${more}, and never finish from there.</p>`;
}
