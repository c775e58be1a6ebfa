import { useMemo, useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { rollOdds } from '../../engine/puzzle/dice.js';
import { playRolls, type Move } from '../../engine/puzzle/move.js';
import { lastSquare, startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { Action } from '../board/action.js';
import { plainKey, useKeys } from '../board/use-keys.js';
import { hint, judge } from './judge.js';
import { useTypedRoll } from './use-typed-roll.js';

interface PracticeProps {
  readonly puzzle: Puzzle;
  /** The least rolls. */
  readonly best: number;
  readonly moves: readonly Move[];
  readonly onRolls: Dispatch<SetStateAction<readonly number[]>>;
}

/** The reader chooses the rolls, and is told how good each one was. */
export function Practice({ puzzle, best, moves, onRolls }: PracticeProps): ReactNode {
  const { totals } = rollOdds(puzzle.rules);
  const [hintedMoves, setHintedMoves] = useState<readonly Move[]>();
  const { tone, text } = useMemo(
    () => (hintedMoves === moves ? hint(puzzle, moves) : judge(puzzle, best, moves)),
    [puzzle, best, moves, hintedMoves],
  );

  const isOver = (made: readonly Move[]): boolean => made.at(-1)?.to === lastSquare(puzzle);
  // One key can play two rolls, so each looks at the game as the one before it left it.
  const roll = (total: number): void =>
    onRolls((rolls) =>
      isOver(playRolls(puzzle, rolls, startSquare(puzzle))) ? rolls : [...rolls, total],
    );
  const undo = (): void => onRolls((rolls) => rolls.slice(0, -1));
  useTypedRoll(totals, roll);
  useKeys((event) => (plainKey(event) === 'Backspace' ? undo : undefined));

  return (
    <>
      <div className="dice" role="group" aria-label="Choose a roll">
        {totals.map((total) => (
          <Action
            key={total}
            className="die"
            aria-label={`Roll ${total}`}
            isUsable={!isOver(moves)}
            onPress={() => roll(total)}
          >
            {total}
          </Action>
        ))}
      </div>
      <div className="buttons even">
        <Action isUsable={moves.length > 0} onPress={undo}>
          Undo
        </Action>
        <Action isUsable={!isOver(moves)} onPress={() => setHintedMoves(moves)}>
          Hint
        </Action>
        <Action isUsable={moves.length > 0} onPress={() => onRolls([])}>
          Restart
        </Action>
      </div>
      <p className="status" role="status" data-tone={tone}>
        {text}
      </p>
      <p className="quiet keys">
        Type a number to roll it, and undo with <kbd>Backspace</kbd>.
      </p>
    </>
  );
}
