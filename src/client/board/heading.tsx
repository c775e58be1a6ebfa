import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTitle } from '../ui/title.js';
import type { Draft } from './puzzle-fields.js';
import { layoutInWords } from './words.js';

interface HeadingProps {
  readonly draft: Draft;
  /** Whose it is or where it came from, in a few words. */
  readonly origin: ReactNode;
  /** Buttons. */
  readonly children?: ReactNode;
}

export function Heading({ draft, origin, children }: HeadingProps): ReactNode {
  const { description, tags, puzzle } = draft;
  useTitle(nameOf(draft));
  return (
    <header className="row">
      <div className="heading">
        <h1>
          <bdi>{nameOf(draft)}</bdi>
        </h1>
        <p className="quiet">
          {layoutInWords(puzzle)} · {origin}
        </p>
        {description && (
          <p className="description" dir="auto">
            {description}
          </p>
        )}
        {tags.length > 0 && (
          <ul className="tags" aria-label="Tags">
            {tags.map((tag, index) => (
              <li key={index} dir="auto">
                <Link to={`/boards?${new URLSearchParams({ show: 'all', tag })}`}>{tag}</Link>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className="buttons actions">{children}</div>
    </header>
  );
}

export function nameOf({ name }: Draft): string {
  return name || 'Your board';
}
