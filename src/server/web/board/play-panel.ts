import { markup, type Markup } from '../../../common/markup.js';
import { countOf, withCommas } from '../../../common/wording.js';
import { rollOdds } from '../../../engine/puzzle/dice.js';
import { playRolls } from '../../../engine/puzzle/move.js';
import { lastSquare, startSquare, type Puzzle } from '../../../engine/puzzle/puzzle.js';
import type { Solution } from '../../../engine/search/search.js';
import { outcomeInWords } from '../words/moves.js';

const MAX_MOVES_LISTED = 2_000;

/** The answer and a shortest game. What needs a script is there, for the style sheet to reveal. */
export function playPanel(puzzle: Puzzle, { moves, rolls }: Solution, isDrawn: boolean): Markup {
  const answer = markup`<h2 class="answer"><strong>${countOf(moves, 'roll')}</strong> at best</h2>`;
  if (moves === 0) {
    return markup`<section class="card play">${answer}<p>The token starts on the last square.</p></section>`;
  }
  if (!isDrawn)
    return markup`<section class="card play">${answer}${moveList(puzzle, rolls)}</section>`;

  const game = JSON.stringify({ ...puzzle, jumpPairs: [...puzzle.jumpPairs], rolls });
  return markup`<section id="play" class="card play" data-game="${game}">
  ${answer}
  <div class="segments scripted" role="group" aria-label="Mode">
    <button id="watch" class="button" aria-pressed="true">Solution</button>
    <button id="try" class="button" aria-pressed="false">Try it yourself</button>
  </div>
  <div id="stepper" class="mode">
    <div class="buttons even scripted">
      <button id="first" class="button">Start</button>
      <button id="back" class="button" aria-keyshortcuts="ArrowLeft">Back</button>
      <button id="next" class="button primary" aria-keyshortcuts="ArrowRight">Next</button>
      <button id="last" class="button">End</button>
    </div>
    <p id="step-status" class="status scripted" role="status"></p>
    ${moveList(puzzle, rolls)}
    <p class="quiet keys scripted">Step with <kbd>←</kbd> and <kbd>→</kbd>.</p>
  </div>
  ${practice(puzzle)}
</section>`;
}

function moveList(puzzle: Puzzle, rolls: readonly number[]): Markup {
  const moves = playRolls(puzzle, rolls.slice(0, MAX_MOVES_LISTED), startSquare(puzzle));
  const items = moves.map(
    (move) =>
      markup`<li><span class="unseen">Roll </span><b class="die">${move.roll}</b> ${outcomeInWords(puzzle, move)}</li>`,
  );
  const unlisted = rolls.length - moves.length;
  return markup`<ol id="moves" class="moves" tabindex="0" aria-label="A shortest game">${items}</ol>
  ${unlisted > 0 && markup`<p class="quiet">The API lists the other ${countOf(unlisted, 'roll')}.</p>`}`;
}

function practice(puzzle: Puzzle): Markup {
  const dice = rollOdds(puzzle.rules).totals.map(
    (roll) =>
      markup`<button class="die" value="${roll}" aria-label="Roll ${roll}">${roll}</button>`,
  );
  return markup`<div id="practice" class="mode" hidden>
    <div id="dice" class="dice" role="group" aria-label="Choose a roll">${dice}</div>
    <p id="practice-status" class="status" role="status"></p>
    <div class="buttons even">
      <button id="undo" class="button">Undo</button>
      <button id="hint" class="button">Hint</button>
      <button id="restart" class="button">Restart</button>
    </div>
    <p class="quiet keys">Roll with the number keys, and undo with <kbd>Backspace</kbd>.</p>
  </div>`;
}

export function blockedPanel(puzzle: Puzzle, { farthestSquare }: Solution): Markup {
  const limit =
    farthestSquare === 0
      ? 'never gets onto the board'
      : `never rests beyond square ${withCommas(farthestSquare)}`;
  return markup`<section class="card play">
  <h2 class="answer blocked"><strong>Unsolvable</strong></h2>
  <p>No rolls reach square ${withCommas(lastSquare(puzzle))}: the token ${limit}.</p>
  <p class="quiet">Every roll from there meets a snake, or cannot carry the token forward.</p>
</section>`;
}
