import { useSyncExternalStore, type ReactNode } from 'react';
import { Undrawn } from '../boards/thumbnail.js';
import type { PuzzlePictureFragment, Theme } from '../generated/graphql.js';
import { svgSource } from '../ui/svg-source.js';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void): () => void {
  darkScheme.addEventListener('change', onChange);
  return () => darkScheme.removeEventListener('change', onChange);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, () => (darkScheme.matches ? 'DARK' : 'LIGHT'));
}

/** A thumbnail of a puzzle that has no address of its own. */
export function PuzzlePicture({ puzzle }: { puzzle: PuzzlePictureFragment }): ReactNode {
  if (!puzzle.svg) return <Undrawn {...puzzle} />;
  return (
    <div className="thumbnail">
      <img src={svgSource(puzzle.svg)} alt="" />
    </div>
  );
}
