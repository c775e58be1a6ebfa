import { useState, type ReactNode } from 'react';
import { Board } from '../board/board.js';
import type { Draft } from '../board/puzzle-fields.js';
import { layoutInWords } from '../board/words.js';
import { Form } from '../ui/form.js';
import { SaveForm, useCreateBoard } from './save-form.js';

interface ConflictProps {
  readonly mine: Draft;
  readonly theirs: Draft;
  readonly onReplace: () => Promise<unknown>;
}

/** A save has met someone else's change. Either way out keeps both. */
export function Conflict({ mine, theirs, onReplace }: ConflictProps): ReactNode {
  const createBoard = useCreateBoard();
  const [keepsBoth, setKeepsBoth] = useState(false);
  if (keepsBoth) {
    const name = mine.name === theirs.name ? `${mine.name} (mine)` : mine.name;
    return <SaveForm draft={{ ...mine, name }} submit="Save as a new board" onSave={createBoard} />;
  }
  return (
    <>
      <div className="versions">
        <Version caption="Saved meanwhile" draft={theirs} />
        <Version caption="Yours" draft={mine} />
      </div>
      <p>Neither is lost. If yours takes its place, the other stays in the board’s history.</p>
      <div className="buttons">
        <button className="button primary" onClick={() => setKeepsBoth(true)}>
          Keep both boards
        </button>
        <Form submit="Put mine in its place" tone="plain" onSubmit={onReplace} />
      </div>
    </>
  );
}

function Version({ caption, draft }: { caption: string; draft: Draft }): ReactNode {
  return (
    <figure>
      <Board puzzle={draft.puzzle} />
      <figcaption className="quiet">
        <strong>{caption}:</strong> <bdi>{draft.name}</bdi>, {layoutInWords(draft.puzzle)}
      </figcaption>
    </figure>
  );
}
