import { markup, type Content, type Markup } from '../../../common/markup.js';
import { Refusal } from '../../../common/refusal.js';
import { countOf } from '../../../common/wording.js';
import type { Overlay } from '../../../engine/picture/draw.js';
import { jumpCount, type Puzzle } from '../../../engine/puzzle/puzzle.js';
import { findWarnings } from '../../../engine/puzzle/warnings.js';
import type { Caller } from '../../../services/caller.js';
import type { Playable } from '../../../services/play/compute.js';
import { puzzleToWalk, solveFrom } from '../../../services/play/solutions.js';
import { downloads, heading, type About, type Control } from '../pages/parts.js';
import { sizeInWords } from '../words/numbers.js';
import { rulesInWords } from '../words/rules.js';
import { gatherFigures, type Figures } from './figures.js';
import { gameLength } from './game-length.js';
import { jumpTable } from './jump-table.js';
import { orRefusal } from './or-refusal.js';
import { blockedPanel, playPanel } from './play-panel.js';
import { drawStage } from './stage.js';

export interface BoardRequest {
  readonly playable: Playable;
  readonly about: About;
  /** Where the board came from, in a few words. */
  readonly origin: Content;
  readonly notice?: Content;
  readonly overlay?: Overlay;
  readonly control: Control;
}

/** All that is shown of a board, stored or pasted. */
export async function boardView(caller: Caller, request: BoardRequest): Promise<Markup> {
  const { playable, about, origin, control } = request;
  const puzzle = await puzzleToWalk(caller, playable);
  const { solution } = await solveFrom(caller, playable);
  const solvable = solution.moves !== -1;
  const overlay = request.overlay ?? (solvable ? 'NONE' : 'SOLUTION');
  const stage = await drawStage(caller, { playable, puzzle, solvable, overlay, control });
  const figures =
    solution.moves > 0 && (await orRefusal(gatherFigures({ caller, playable, puzzle })));

  return markup`${heading(about, [`${layoutInWords(puzzle)} · `, origin])}
${request.notice}
<div class="table-top">
  ${stage.content}
  ${solvable ? playPanel(puzzle, solution, stage.isDrawn) : blockedPanel(puzzle, solution)}
</div>
<div class="pairs">
  ${figures && analysis(puzzle, figures)}
  ${rules(puzzle)}
  ${downloads(control, stage.isDrawn)}
</div>`;
}

function layoutInWords(puzzle: Puzzle): string {
  const { jumpPairs } = puzzle;
  let ladders = 0;
  for (let i = 0; i < jumpPairs.length; i += 2) if (jumpPairs[i + 1]! > jumpPairs[i]!) ladders++;
  const snakes = jumpCount(puzzle) - ladders;
  return `${sizeInWords(puzzle)} · ${countOf(ladders, 'ladder')} · ${countOf(snakes, 'snake')}`;
}

function analysis(puzzle: Puzzle, figures: Figures | Refusal): Content {
  if (figures instanceof Refusal) {
    return markup`<p class="notice across"><strong>Too large to analyse.</strong> ${figures.message}</p>`;
  }
  return [gameLength(figures), jumpTable(puzzle, figures)];
}

function rules(puzzle: Puzzle): Markup {
  return markup`<section class="card">
  <h2>Rules</h2>
  <ul class="rules">${rulesInWords(puzzle).map((rule) => markup`<li>${rule}</li>`)}</ul>
  ${findWarnings(puzzle).map(({ message }) => markup`<p class="notice">${message}</p>`)}
</section>`;
}
