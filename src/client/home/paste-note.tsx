import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { countOf, withCommas } from '../../common/wording.js';
import { COUNTED_FROM_ONE, topicOf } from '../../engine/formats/assumptions.js';
import { FORMAT_NAMES, inPlainWords } from '../api/plain-words.js';
import { DialogButton } from '../ui/dialog.js';
import { Form, TextField } from '../ui/form.js';
import { runOrNotify } from '../ui/notices.js';
import './home.css';
import { useShowPaste, type Paste, type PasteState } from './paste.js';

const COUNT = { type: 'number', required: true, min: 1 };

/** Above a board that was pasted: how it was read, and ways to have it read otherwise. */
export function PasteNote(): ReactNode {
  const { paste, reading } = (useLocation().state ?? {}) as PasteState;
  const showPaste = useShowPaste();
  if (!paste || !reading) return null;

  const { format, count, line, assumptions } = reading;
  const reread: Reread = (change) => showPaste({ ...paste, ...change }, { replace: true });
  return (
    <div className="paste-note">
      <div className="row">
        <p className="quiet">
          Read as {FORMAT_NAMES[format]}.{' '}
          {count > 1 &&
            `The text holds ${countOf(count, 'board')}. This is board ${withCommas(paste.number)}, from line ${withCommas(line)}. `}
          <Link to="/" state={{ paste }}>
            Edit the text
          </Link>
        </p>
        {count > 1 && (
          <Form
            submit="Show"
            tone="plain"
            onSubmit={(fields) => reread({ number: Number(fields('number')) })}
          >
            <TextField
              label="Board number"
              name="number"
              {...COUNT}
              max={count}
              defaultValue={paste.number}
            />
          </Form>
        )}
      </div>
      {assumptions.length > 0 && (
        <div className="notice">
          <ul aria-label="Guesses">
            {assumptions.map((assumption) => (
              <li key={assumption} className="row">
                {inPlainWords(assumption)}
                <Remedy assumption={assumption} paste={paste} reread={reread} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

type Reread = (change: Partial<Paste>) => Promise<void>;

interface RemedyProps {
  readonly assumption: string;
  readonly paste: Paste;
  readonly reread: Reread;
}

function Remedy({ assumption, paste, reread }: RemedyProps): ReactNode {
  const countFrom = assumption === COUNTED_FROM_ONE ? 0 : 1;
  switch (topicOf(assumption)) {
    case 'size':
      return (
        <DialogButton label="Change the size" className="button small">
          {() => (
            <Form
              submit="Read it again"
              onSubmit={(fields) =>
                reread({ rows: Number(fields('rows')), columns: Number(fields('columns')) })
              }
            >
              <TextField label="Rows" name="rows" {...COUNT} />
              <TextField label="Columns" name="columns" {...COUNT} />
            </Form>
          )}
        </DialogButton>
      );
    case 'counting':
      return (
        <button className="button small" onClick={() => runOrNotify(() => reread({ countFrom }))}>
          Count from {countFrom}
        </button>
      );
    case 'text':
      return (
        <Link className="button small" to="/" state={{ paste }}>
          Change the text
        </Link>
      );
  }
}
