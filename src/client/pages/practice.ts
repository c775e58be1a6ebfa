import type { Move } from '../../engine/puzzle/move.js';
import { Transition } from '../../engine/puzzle/transition.js';
import { lastSquare, startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { countOf } from '../../common/wording.js';
import { solve } from '../../engine/search/search.js';
import { moveInWords, placeInWords } from '../../server/web/words/moves.js';
import { byId, setUsable, type Mode } from './dom.js';
import type { Token } from './token.js';

type Tone = 'plain' | 'good' | 'poor';

/** The visitor chooses the rolls. The server's own code moves the token and judges them. */
export function createPractice(puzzle: Puzzle, fewestRolls: number, token: Token): Mode {
  const transition = new Transition(puzzle);
  const dice = [...byId('dice').querySelectorAll('button')];
  const moves: Move[] = [];
  const square = (): number => moves.at(-1)?.to ?? startSquare(puzzle);
  const isOver = (): boolean => square() === lastSquare(puzzle);

  function say(tone: Tone, text: string): void {
    const status = byId('practice-status');
    status.dataset.tone = tone;
    status.textContent = text;
  }

  function show(animate = false): void {
    token.show(moves, animate);
    const move = moves.at(-1);
    if (move) {
      const [tone, verdict] = judge(move);
      say(tone, `${moveInWords(puzzle, move)} ${verdict}`);
    } else {
      const goal = `Can you finish in ${countOf(fewestRolls, 'roll')}?`;
      say('plain', `You start ${placeInWords(square())}, and choose every roll. ${goal}`);
    }
    for (const button of [...dice, byId('hint')]) setUsable(button, !isOver());
    for (const id of ['undo', 'restart']) setUsable(byId(id), moves.length > 0);
  }

  function judge({ from, to }: Move): [Tone, string] {
    if (isOver()) {
      const finished = `You finished in ${countOf(moves.length, 'roll')}.`;
      return moves.length === fewestRolls
        ? ['good', `${finished} That is the best possible!`]
        : ['poor', `${finished} The best is ${fewestRolls}.`];
    }
    const left = solve(puzzle, to).moves;
    if (left === -1) return ['poor', 'No rolls can finish from here.'];
    const lost = left + 1 - solve(puzzle, from).moves;
    const outlook = `${countOf(moves.length, 'roll')} made, at least ${left} to go.`;
    return lost === 0
      ? ['good', `No roll was better. ${outlook}`]
      : ['poor', `That cost you ${countOf(lost, 'roll')}. ${outlook}`];
  }

  function roll(total: number): void {
    if (isOver()) return;
    moves.push(transition.move(transition.stateOn(square()), total));
    show(true);
  }

  function keep(count: number): void {
    moves.length = Math.max(0, count);
    show();
  }

  function hint(): void {
    if (isOver()) return;
    const [best] = solve(puzzle, square()).rolls;
    say('plain', best ? `Try rolling ${best}.` : 'No roll helps now; undo the last one.');
  }

  const undo = (): void => keep(moves.length - 1);
  for (const die of dice) die.addEventListener('click', () => roll(Number(die.value)));
  byId('undo').addEventListener('click', undo);
  byId('hint').addEventListener('click', hint);
  byId('restart').addEventListener('click', () => keep(0));

  return {
    panel: byId('practice'),
    show,
    actionFor(key) {
      if (key === 'Backspace') return undo;
      return dice.some(({ value }) => value === key) ? () => roll(Number(key)) : undefined;
    },
  };
}
