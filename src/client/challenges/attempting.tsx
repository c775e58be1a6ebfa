import { useState, type ReactNode } from 'react';
import { countOf } from '../../common/wording.js';
import { playRolls } from '../../engine/puzzle/move.js';
import { lastSquare, startSquare } from '../../engine/puzzle/puzzle.js';
import { rollOdds } from '../../engine/puzzle/dice.js';
import { Action } from '../board/action.js';
import { Board } from '../board/board.js';
import { toPuzzle } from '../board/puzzle-fields.js';
import { plainKey, useKeys } from '../board/use-keys.js';
import type { HandedInFragment, SetPuzzleFragment } from '../generated/graphql.js';
import { moveInWords, placeInWords } from '../play/move-words.js';
import '../play/play.css';
import { Token } from '../play/token.js';
import { useTypedRoll } from '../play/use-typed-roll.js';
import { Failure } from '../ui/failure.js';
import { verdictOf } from './review.js';
import type { Outbox } from './seat.js';

interface AttemptingProps {
  readonly entry: SetPuzzleFragment;
  readonly attempts: readonly HandedInFragment[];
  readonly maxAttempts: number | null;
  /** No more can be handed in, though the answer is still held back. */
  readonly isDone: boolean;
  readonly outbox: Outbox;
}

/** The player chooses rolls. Unlike practice, nothing says how good they are until they are handed in. */
export function Attempting({
  entry,
  attempts,
  maxAttempts,
  isDone,
  outbox,
}: AttemptingProps): ReactNode {
  const [puzzle] = useState(() => toPuzzle(entry));
  const { unsent } = outbox;
  // It opens on the last attempt, so that a better one can start from there.
  const [rolls, setRolls] = useState<readonly number[]>(
    unsent?.puzzle === entry.number ? unsent.rolls : (attempts.at(-1)?.rolls ?? []),
  );
  const play = (made: readonly number[]): ReturnType<typeof playRolls> =>
    playRolls(puzzle, made, startSquare(puzzle));
  const isFinished = (made: readonly number[]): boolean =>
    (play(made).at(-1)?.to ?? startSquare(puzzle)) === lastSquare(puzzle);
  const moves = play(rolls);
  const judged = attempts.find((attempt) => attempt.rolls.join() === rolls.join());

  const canChange = !isDone && outbox.state === 'empty';
  const change = (next: (before: readonly number[]) => readonly number[]): void => {
    if (canChange) setRolls(next);
  };
  const roll = (total: number): void =>
    change((before) => (isFinished(before) ? before : [...before, total]));
  const undo = (): void => change((before) => before.slice(0, -1));
  const { totals } = rollOdds(puzzle.rules);
  useTypedRoll(totals, roll);
  useKeys((event) => (plainKey(event) === 'Backspace' ? undo : undefined));

  function status(): string {
    if (outbox.state === 'waiting')
      return 'The server has not answered yet. Your attempt is kept, and will be sent again.';
    if (judged) return verdictOf(judged);
    if (isDone) return 'The challenge has closed.';
    const move = moves.at(-1);
    if (!move) return `Your token starts ${placeInWords(startSquare(puzzle))}. Choose a roll.`;
    return `${moveInWords(puzzle, move)} ${countOf(moves.length, 'roll')}${isFinished(rolls) ? ', and you are there. Hand it in?' : ' so far.'}`;
  }

  return (
    <div className="table-top">
      <Board puzzle={puzzle}>
        <Token puzzle={puzzle} moves={moves} />
      </Board>
      <section className="card play">
        <div className="dice" role="group" aria-label="Choose a roll">
          {totals.map((total) => (
            <Action
              key={total}
              className="die"
              aria-label={`Roll ${total}`}
              isUsable={canChange && !isFinished(rolls)}
              onPress={() => roll(total)}
            >
              {total}
            </Action>
          ))}
        </div>
        <div className="buttons even">
          <Action isUsable={canChange && rolls.length > 0} onPress={undo}>
            Undo
          </Action>
          <Action isUsable={canChange && rolls.length > 0} onPress={() => setRolls([])}>
            Restart
          </Action>
          <Action
            className={isFinished(rolls) ? 'button primary' : 'button'}
            isUsable={canChange && !judged && (rolls.length > 0 || isFinished(rolls))}
            onPress={() => outbox.handIn(entry.number, rolls)}
          >
            Hand in
          </Action>
        </div>
        <p
          className="status"
          role="status"
          data-tone={judged && (judged.optimal ? 'good' : 'poor')}
        >
          {status()}
        </p>
        <Failure error={outbox.refusal} />
        {maxAttempts !== null && !judged?.optimal && (
          <p className="quiet">{countOf(maxAttempts - attempts.length, 'attempt')} left.</p>
        )}
      </section>
    </div>
  );
}
