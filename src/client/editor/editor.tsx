import { useState, type ReactNode } from 'react';
import { jumpCount, type Jump, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { Board } from '../board/board.js';
import { jumpInWords } from '../board/words.js';
import { Action } from '../ui/buttons.js';
import { notify } from '../ui/notices.js';
import { useKeys } from '../ui/use-keys.js';
import './editor.css';
import { withJump, withJumps, withoutJump } from './edits.js';
import { GenerateButton } from './generate-button.js';
import { gripInWords, jumpTo, type Grip } from './grip.js';
import { Handles } from './handles.js';
import { JumpList } from './jump-list.js';
import { LiveFigures } from './live-figures.js';
import { RuleFields, SizeForm } from './settings.js';
import { TuneButton } from './tune-button.js';
import { useEditing } from './use-editing.js';

interface EditorProps {
  readonly puzzle: Puzzle;
  readonly onChange: (puzzle: Puzzle) => void;
}

const HOW_TO =
  'Drag from one square to another: up for a ladder, down for a snake. Drag an end to move it, or off the board to remove it.';

export function Editor({ puzzle, onChange }: EditorProps): ReactNode {
  const [grip, setGrip] = useState<Grip>();
  const { edit, report, undo, redo } = useEditing(puzzle, change, notify);

  function change(next: Puzzle): void {
    setGrip(undefined);
    onChange(next);
  }

  function drop(held: Grip, square: number): void {
    setGrip(undefined);
    if (square === held.square) return;
    const jump = jumpTo(held, square);
    const done = held.jump ? 'It is now a' : 'Added a';
    edit(() => withJump(puzzle, jump, held.jump), `${done} ${jumpInWords(jump)}.`);
  }

  function remove(jump: Jump): void {
    edit(() => withoutJump(puzzle, jump), `Removed the ${jumpInWords(jump)}.`);
  }

  useKeys(({ key, ctrlKey, metaKey, shiftKey }) =>
    ctrlKey || metaKey ? { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()] : undefined,
  );

  const toolbar = (
    <div className="buttons">
      <Tool label="Undo" onPress={undo} />
      <Tool label="Redo" onPress={redo} />
      <Tool label="Remove" onPress={grip?.jump && (() => remove(grip.jump!))} />
    </div>
  );
  return (
    <>
      <div className="table-top">
        <Board puzzle={puzzle} toolbar={toolbar}>
          <Handles puzzle={puzzle} grip={grip} onGrip={setGrip} onDrop={drop} onRemove={remove} />
        </Board>
        <section className="card">
          <p className="status editor-status" role="status">
            {grip ? gripInWords(grip) : (report ?? HOW_TO)}
          </p>
          <LiveFigures puzzle={puzzle} />
          <SizeForm puzzle={puzzle} edit={edit} />
          <div className="buttons spread">
            <GenerateButton
              like={puzzle}
              onGenerate={(made) => edit(() => made, 'Here is a new board.')}
            />
            <TuneButton puzzle={puzzle} onAccept={(tuned) => edit(() => tuned, 'Tuned.')} />
            <Action
              isUsable={jumpCount(puzzle) > 0}
              onPress={() => edit(() => withJumps(puzzle, []), 'Removed every snake and ladder.')}
            >
              Clear
            </Action>
          </div>
          <p className="quiet keys">
            On the board, the arrow keys move, <kbd>Enter</kbd> picks up and puts down, and{' '}
            <kbd>Delete</kbd> removes. <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.
          </p>
        </section>
      </div>
      <div className="pairs">
        <section className="card">
          <h2>Rules</h2>
          <RuleFields puzzle={puzzle} edit={edit} />
        </section>
        <JumpList puzzle={puzzle} edit={edit} onRemove={remove} />
      </div>
    </>
  );
}

function Tool({ label, onPress }: { label: string; onPress?: () => void }): ReactNode {
  return (
    <Action className="button small" isUsable={onPress !== undefined} onPress={() => onPress?.()}>
      {label}
    </Action>
  );
}
