import { useMemo, useState, type ReactNode } from 'react';
import type { Move } from '../../engine/puzzle/move.js';
import { Action } from '../ui/buttons.js';
import { hint, judge } from './judge.js';
import { finishes, RollChooser, type RollsProps } from './roll-chooser.js';

interface PracticeProps extends RollsProps {
  /** The least rolls. */
  readonly best: number;
  readonly moves: readonly Move[];
}

/** The reader chooses the rolls, and is told how good each one was. */
export function Practice({ best, moves, ...game }: PracticeProps): ReactNode {
  const { puzzle, rolls } = game;
  const [hintedMoves, setHintedMoves] = useState<readonly Move[]>();
  const { tone, text } = useMemo(
    () => (hintedMoves === moves ? hint(puzzle, moves) : judge(puzzle, best, moves)),
    [puzzle, best, moves, hintedMoves],
  );

  return (
    <>
      <RollChooser {...game}>
        <Action isUsable={!finishes(puzzle, rolls)} onPress={() => setHintedMoves(moves)}>
          Hint
        </Action>
      </RollChooser>
      <p className="status" role="status" data-tone={tone}>
        {text}
      </p>
      <p className="quiet keys">
        Type a number to roll it, and undo with <kbd>Backspace</kbd>.
      </p>
    </>
  );
}
