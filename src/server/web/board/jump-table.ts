import { markup, type Content, type Markup } from '../../../common/markup.js';
import { Refusal } from '../../../common/refusal.js';
import { TOO_LARGE, type Entry } from '../../../engine/analysis/analyze.js';
import { jumpKind, listJumps, type Jump, type Puzzle } from '../../../engine/puzzle/puzzle.js';
import { amount } from '../words/numbers.js';
import type { Figures } from './figures.js';

const JUMPS_LISTED = 8;

interface Row {
  readonly jump: Jump;
  readonly uses: Entry;
  /** Undefined when no jump has one. */
  readonly turnsAdded?: Entry;
}

export function jumpTable(puzzle: Puzzle, { uses, turnsAdded }: Figures): Markup {
  const section = (content: Content): Markup =>
    markup`<section class="card"><h2>The jumps that matter most</h2>${content}</section>`;
  const jumps = listJumps(puzzle);
  if (jumps.length === 0) return section(markup`<p class="quiet">This board has none.</p>`);
  if (uses instanceof Refusal) return section(markup`<p class="notice">${uses.message}</p>`);

  const isCompared = !(turnsAdded instanceof Refusal);
  const rows = jumps
    .map((jump, i) => ({
      jump,
      uses: uses[i]!,
      turnsAdded: isCompared ? turnsAdded[i] : undefined,
    }))
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, JUMPS_LISTED);
  return section(markup`<table class="jumps">
  <thead><tr><th scope="col">Jump</th><th scope="col">Rides a game</th>${isCompared && markup`<th scope="col">Turns it adds</th>`}</tr></thead>
  <tbody>${rows.map(tableRow)}</tbody>
</table>
<p class="quiet">${
    isCompared
      ? 'Turns it adds: the average game, less the average game without that jump.'
      : `${turnsAdded.message} So these are the jumps that carry a token the most squares in a game.`
  }</p>`);
}

function weightOf({ jump, uses, turnsAdded }: Row): number {
  const entry = turnsAdded === undefined ? uses : turnsAdded;
  if (typeof entry !== 'number') return Number.MAX_VALUE;
  const scale = turnsAdded === undefined ? jump.to - jump.from : 1;
  return Math.min(Math.abs(entry * scale), Number.MAX_VALUE);
}

function tableRow({ jump, uses, turnsAdded }: Row): Markup {
  const isLadder = jumpKind(jump) === 'LADDER';
  const rides = typeof uses === 'number' ? amount(uses) : uses === null ? 'endless' : 'countless';
  return markup`<tr>
    <th scope="row"><span class="kind ${isLadder ? 'ladder' : 'snake'}">${isLadder ? 'Ladder' : 'Snake'}</span> ${jump.from} → ${jump.to}</th>
    <td>${rides}</td>${turnsAdded !== undefined && markup`<td>${effectInWords(turnsAdded)}</td>`}
  </tr>`;
}

/** The figure is what removing the jump adds, so the jump's own effect has the other sign. */
function effectInWords(addedIfRemoved: Entry): string {
  if (addedIfRemoved === null) return 'prevents a trap';
  if (addedIfRemoved === TOO_LARGE) return 'saves countless';
  if (Math.abs(addedIfRemoved) < 0.01) return '0';
  return `${addedIfRemoved > 0 ? '−' : '+'}${amount(Math.abs(addedIfRemoved))}`;
}
