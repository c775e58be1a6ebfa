import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSignInPath, useViewer } from '../account/session.js';
import { BoardView } from '../board/board-view.js';
import { Heading } from '../board/heading.js';
import { PrintSheet } from '../board/print-sheet.js';
import type { Draft } from '../board/puzzle-fields.js';
import { PasteNote } from '../home/paste-note.js';
import { DialogButton } from '../ui/dialog.js';
import { DeadEnd } from '../ui/states.js';
import { BLANK, useDraft } from './draft-address.js';
import { Editor } from './editor.js';
import { SaveForm, useCreateBoard } from './save-form.js';

/** An unsaved board: in the editor, or with `?play` as a saved one is shown. */
export function NewPage(): ReactNode {
  const { search, hash, state } = useLocation() as { search: string; hash: string; state: unknown };
  const [draft = BLANK, setDraft] = useDraft();
  if (!draft) return <DamagedDraft />;

  const isPlaying = new URLSearchParams(search).has('play');
  return (
    <>
      <Heading draft={draft} origin="Not saved">
        <Link className="button" to={{ search: isPlaying ? '' : '?play', hash }} state={state}>
          {isPlaying ? 'Edit' : 'Play and print'}
        </Link>
        <SaveButton draft={draft} />
      </Heading>
      {isPlaying ? (
        <>
          <PasteNote />
          <BoardView draft={draft} />
        </>
      ) : (
        <>
          <Editor puzzle={draft.puzzle} onChange={(puzzle) => setDraft({ ...draft, puzzle })} />
          <PrintSheet draft={draft} />
        </>
      )}
    </>
  );
}

function SaveButton({ draft }: { draft: Draft }): ReactNode {
  const viewer = useViewer();
  const signInPath = useSignInPath();
  const createBoard = useCreateBoard();
  return viewer === null ? (
    <Link className="button primary" to={signInPath}>
      Sign in to save
    </Link>
  ) : (
    <DialogButton label="Save" title="Save this board" className="button primary">
      {() => <SaveForm draft={draft} onSave={createBoard} />}
    </DialogButton>
  );
}

export function DamagedDraft(): ReactNode {
  return (
    <DeadEnd title="This address is damaged">
      <p>It should hold a board, but some of it is missing or changed. Try copying it again.</p>
      <Link className="button primary" to="/new">
        Draw a new board
      </Link>
    </DeadEnd>
  );
}
