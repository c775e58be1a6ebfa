import { markup, type Markup } from '../../../common/markup.js';
import type { TextFormat } from '../../../engine/formats/format.js';
import { LIMITS } from '../../../engine/puzzle/limits.js';
import { DEFAULT_RULES, type Overshoot, type Start } from '../../../engine/puzzle/rules.js';
import type { Failure } from '../../../services/failure.js';
import type { Control } from '../pages/parts.js';
import { readText, type Parameters } from '../parameters.js';
import { EXAMPLE_NAMES, EXAMPLES } from '../../../common/examples.js';

export const FORMAT_NAMES: Record<TextFormat, string> = {
  LEETCODE: 'LeetCode matrix',
  JUMP_LIST: 'Jump list',
  CSV: 'CSV',
  JSON: 'Ladderboard JSON',
  HACKERRANK: 'HackerRank',
  BAEKJOON: 'Baekjoon',
  GEEKSFORGEEKS: 'GeeksforGeeks',
};
const STARTS: Record<Start, string> = { FIRST_SQUARE: 'On square 1', OFF_BOARD: 'Off the board' };
const OVERSHOOTS: Record<Overshoot, string> = { STAY: 'Stay', BOUNCE: 'Bounce back', WIN: 'Win' };

const OPTIONS = ['rows', 'columns', ...Object.keys(DEFAULT_RULES)];
const PLACEHOLDER = '4 -> 14, 28 -> 84, 62 -> 19\n\nor a matrix, CSV, JSON, a judge’s input…';
const MAX_VALUE_LENGTH = 40;

/** A pasted board has no address, so its controls send the form again. */
export const submitControl: Control = (name, value, label, isCurrent = false) =>
  markup`<button class="button" form="paste" name="${name}" value="${value.toLowerCase()}" aria-current="${String(isCurrent)}">${label}</button>`;

/** The form as it was sent, with what was wrong. */
export function pasteForm(form: Parameters, failure?: Failure): Markup {
  const { select, count, tick, state } = fieldsOf(form, failure);
  // The cure for a refused text is often a size.
  const showsOptions = failure !== undefined || OPTIONS.some((name) => readText(form, name));
  // A parser drops the line feed after <textarea>, which would otherwise be the text's own.
  return markup`<form id="paste" class="card paste" method="post" action="/">
  ${failure && problemList(failure)}
  <label for="text">Paste a board in any format</label>
  <textarea id="text" name="text" rows="7" required spellcheck="false" autocapitalize="off" placeholder="${PLACEHOLDER}"${state('text')}>
${readText(form, 'text')}</textarea>
  <details${showsOptions && markup` open`}>
    <summary>Size and rules</summary>
    <p class="quiet">What you leave alone comes from the text, or else from LeetCode 909.</p>
    <div class="fields">
      ${count('rows', 'Rows', LIMITS.squares)}
      ${count('columns', 'Columns', LIMITS.squares)}
      ${count('dice', 'Dice', LIMITS.dice)}
      ${count('faces', 'Faces', LIMITS.faces)}
      ${select('start', 'Start', 'Default', STARTS)}
      ${select('overshoot', 'Past the last square', 'Default', OVERSHOOTS)}
    </div>
    ${tick('chainJumps', 'One jump can lead into another')}
    ${tick('rollAgainOnHighest', 'The highest roll earns another')}
  </details>
  <div class="send">
    ${select('format', 'Format', 'Detect it', FORMAT_NAMES)}
    <button class="button primary">Solve it</button>
  </div>
  <p class="examples"><span class="quiet">Or try</span> ${EXAMPLE_NAMES.map(
    (name) => markup`<a href="/?example=${name.toLowerCase()}">${EXAMPLES[name].label}</a> `,
  )}</p>
</form>`;
}

function problemList({ message, problems }: Failure): Markup {
  const messages = problems.length > 0 ? problems.map((problem) => problem.message) : [message];
  return markup`<div id="problems" class="notice alarm" role="alert">
    <ul>${messages.map((text) => markup`<li>${text}</li>`)}</ul>
  </div>`;
}

interface Fields {
  readonly state: (name: string) => Markup | undefined;
  readonly select: (name: string, label: string, blank: string, options: object) => Markup;
  readonly count: (name: string, label: string, max: number) => Markup;
  readonly tick: (name: string, label: string) => Markup;
}

function fieldsOf(form: Parameters, failure?: Failure): Fields {
  const valueOf = (name: string): string => readText(form, name)?.slice(0, MAX_VALUE_LENGTH) ?? '';
  const state: Fields['state'] = (name) =>
    failure?.problems.some(({ path }) => path.includes(name))
      ? markup` aria-invalid="true" aria-describedby="problems"`
      : undefined;
  const field = (name: string, label: string, input: Markup): Markup =>
    markup`<div class="field"><label for="${name}">${label}</label>${input}</div>`;
  return {
    state,
    select(name, label, blank, options) {
      const chosen = valueOf(name).toUpperCase();
      const items = Object.entries({ '': blank, ...options }).map(
        ([value, text]) =>
          markup`<option value="${value}"${value === chosen && markup` selected`}>${text}</option>`,
      );
      const input = markup`<select id="${name}" name="${name}"${state(name)}>${items}</select>`;
      return field(name, label, input);
    },
    count(name, label, max) {
      const input = markup`<input id="${name}" name="${name}" type="number" min="1" max="${max}" value="${valueOf(name)}"${state(name)}>`;
      return field(name, label, input);
    },
    tick: (name, label) =>
      markup`<label class="tick"><input type="checkbox" name="${name}"${valueOf(name) !== '' && markup` checked`}${state(name)}> ${label}</label>`,
  };
}
