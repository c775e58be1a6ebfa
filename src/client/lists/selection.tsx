import { useState, type ReactNode } from 'react';
import { withCommas } from '../../common/wording.js';

export interface Selection {
  readonly ids: string[];
  readonly has: (id: string) => boolean;
  readonly toggle: (id: string) => void;
  readonly add: (ids: readonly string[]) => void;
  readonly clear: () => void;
}

const NONE: ReadonlySet<string> = new Set();

/** What is ticked, on any page of a list. It is forgotten when `list` names another list. */
export function useSelection(list = ''): Selection {
  const [state, setState] = useState({ list, chosen: NONE });
  if (state.list !== list) setState({ list, chosen: NONE });
  const { chosen } = state;
  const choose = (ids: readonly string[]): void => setState({ list, chosen: new Set(ids) });
  const ids = [...chosen];
  return {
    ids,
    has: (id) => chosen.has(id),
    toggle: (id) => choose(chosen.has(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    add: (more) => choose([...ids, ...more]),
    clear: () => choose([]),
  };
}

export function SelectBox({
  selection,
  id,
  name,
}: {
  selection: Selection;
  id: string;
  name: string;
}): ReactNode {
  return (
    <label className="tick select-box">
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={selection.has(id)}
        onChange={() => selection.toggle(id)}
      />
    </label>
  );
}

interface SelectionBarProps {
  readonly selection: Selection;
  readonly idsOnPage: readonly string[];
  readonly children: ReactNode;
}

/** What can be done with the ticked boards. It stays at the foot of the window. */
export function SelectionBar({ selection, idsOnPage, children }: SelectionBarProps): ReactNode {
  if (selection.ids.length === 0) return null;
  return (
    <section className="card row selection-bar" aria-label="Selected boards">
      <div className="buttons">
        <strong role="status">{withCommas(selection.ids.length)} selected</strong>
        {!idsOnPage.every(selection.has) && (
          <button className="button small" onClick={() => selection.add(idsOnPage)}>
            Select this page
          </button>
        )}
        <button className="button small" onClick={selection.clear}>
          Clear
        </button>
      </div>
      <div className="buttons">{children}</div>
    </section>
  );
}
