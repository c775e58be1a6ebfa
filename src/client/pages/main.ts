import './styles/base.css';
import './styles/controls.css';
import './styles/lists.css';
import './styles/board.css';
import './styles/analysis.css';
import type { Puzzle } from '../../engine/puzzle/puzzle.js';
import { byId, type Mode } from './dom.js';
import { createPractice } from './practice.js';
import { createStepper } from './stepper.js';
import { Token } from './token.js';

type Game = Omit<Puzzle, 'jumpPairs'> & { jumpPairs: number[]; rolls: number[] };

/** These have uses of their own for the keys. */
const KEY_OWNERS = 'input:not([type=checkbox]), textarea, select, #viewport';

function start(play: HTMLElement): void {
  const { rolls, jumpPairs, ...rest } = JSON.parse(play.dataset.game!) as Game;
  const puzzle = { ...rest, jumpPairs: Int32Array.from(jumpPairs) };
  const token = new Token(puzzle);
  const modes = new Map<HTMLElement, Mode>([
    [byId('watch'), createStepper(puzzle, rolls, token)],
    [byId('try'), createPractice(puzzle, rolls.length, token)],
  ]);

  let current: Mode;
  function choose(chosen: HTMLElement): void {
    for (const [button, { panel }] of modes) {
      button.setAttribute('aria-pressed', String(button === chosen));
      panel.hidden = button !== chosen;
    }
    current = modes.get(chosen)!;
    current.show();
  }
  for (const button of modes.keys()) button.addEventListener('click', () => choose(button));
  choose(byId('watch'));

  document.addEventListener('keydown', (event) => {
    const target = event.target as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.closest(KEY_OWNERS)) return;
    const action = current.actionFor(event.key, play.contains(target));
    if (!action) return;
    event.preventDefault();
    action();
  });
}

const play = document.getElementById('play');
if (play) start(play);
