import { markup, type Markup } from '../../../common/markup.js';
import { countOf, withCommas } from '../../../common/wording.js';
import type { Overlay } from '../../../engine/picture/draw.js';
import type { Caller } from '../../../services/caller.js';
import type { Failure } from '../../../services/failure.js';
import { boardView } from '../board/view.js';
import { layout } from '../pages/layout.js';
import type { Parameters } from '../parameters.js';
import { FORMAT_NAMES, pasteForm, submitControl } from './form.js';
import type { Paste } from './read-paste.js';

export async function pastedPage(
  caller: Caller,
  form: Parameters,
  paste: Paste,
  overlay?: Overlay,
): Promise<Markup> {
  const view = await boardView(caller, {
    playable: paste.playable,
    about: paste,
    origin: markup`Read as ${FORMAT_NAMES[paste.format]} · <a href="#edit">Edit the text</a>`,
    notice: paste.boardCount > 1 && boardChooser(paste),
    overlay,
    control: submitControl,
  });
  return layout(
    { title: paste.name },
    markup`${view}<section id="edit"><h2>Your text</h2>${pasteForm(form)}</section>`,
  );
}

function boardChooser({ number, line, boardCount }: Paste): Markup {
  return markup`<div class="notice chooser">
  <p>The text holds ${countOf(boardCount, 'board')}. This is board ${withCommas(number)}, from line ${withCommas(line)}.</p>
  <label>Board <input form="paste" name="board" type="number" min="1" max="${boardCount}" value="${number}"></label>
  <button class="button" form="paste">Show</button>
</div>`;
}

export function refusedPastePage(form: Parameters, failure: Failure): Markup {
  const title = failure.code === 'BAD_USER_INPUT' ? 'That text needs a fix' : 'That did not work';
  return layout(
    { title },
    markup`<div class="narrow"><h1>${title}</h1>${pasteForm(form, failure)}</div>`,
  );
}
