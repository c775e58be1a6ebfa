import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { countOf, withCommas } from '../../common/wording.js';
import { FORMAT_NAMES } from '../board/words.js';
import { Form, TextField } from '../ui/form.js';
import './home.css';
import { useShowPaste, type PasteState } from './paste.js';

/** Above a board that was pasted: how it was read, and a way to the text's other boards. */
export function PasteNote(): ReactNode {
  const { paste, reading } = (useLocation().state ?? {}) as PasteState;
  const showPaste = useShowPaste();
  if (!paste || !reading) return null;

  const { format, count, line } = reading;
  return (
    <div className="row paste-note">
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
          onSubmit={(fields) =>
            showPaste({ ...paste, number: Number(fields('number')) }, { replace: true })
          }
        >
          <TextField
            label="Board number"
            name="number"
            type="number"
            required
            min={1}
            max={count}
            defaultValue={paste.number}
          />
        </Form>
      )}
    </div>
  );
}
