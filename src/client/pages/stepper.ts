import { playRolls } from '../../engine/puzzle/move.js';
import { startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { withCommas } from '../../common/wording.js';
import { moveInWords, placeInWords } from '../../server/web/words/moves.js';
import { byId, setUsable, type Mode } from './dom.js';
import type { Token } from './token.js';

/** Steps through the server's shortest game. */
export function createStepper(puzzle: Puzzle, rolls: readonly number[], token: Token): Mode {
  const moves = playRolls(puzzle, rolls, startSquare(puzzle));
  const list = byId('moves');
  const items = [...list.children] as HTMLElement[];
  let made = 0;

  function goTo(wanted: number): void {
    const step = Math.max(0, Math.min(moves.length, wanted));
    token.show(moves.slice(0, step), step === made + 1);
    items[made - 1]?.removeAttribute('aria-current');
    made = step;
    const item = items[made - 1];
    item?.setAttribute('aria-current', 'step');
    if (item || made === 0) list.scrollTop = (item?.offsetTop ?? 0) - list.clientHeight / 2;
    byId('step-status').textContent = status();
    for (const id of ['first', 'back']) setUsable(byId(id), made > 0);
    for (const id of ['next', 'last']) setUsable(byId(id), made < moves.length);
  }

  function status(): string {
    const move = moves[made - 1];
    if (!move) return `The token starts ${placeInWords(startSquare(puzzle))}.`;
    const count = `Move ${withCommas(made)} of ${withCommas(moves.length)}.`;
    return `${count} ${moveInWords(puzzle, move)}${made === moves.length ? ' Finished!' : ''}`;
  }

  const actions = {
    first: () => goTo(0),
    back: () => goTo(made - 1),
    next: () => goTo(made + 1),
    last: () => goTo(moves.length),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
  items.forEach((item, index) => item.addEventListener('click', () => goTo(index + 1)));

  return {
    panel: byId('stepper'),
    show: () => goTo(made),
    actionFor: (key, hasFocus) =>
      ({
        ArrowLeft: actions.back,
        ArrowRight: actions.next,
        // Elsewhere these two scroll the page.
        ...(hasFocus && { Home: actions.first, End: actions.last }),
      })[key],
  };
}
