import type { ReactNode } from 'react';
import { Undrawn } from '../boards/thumbnail.js';
import type { PuzzlePictureFragment } from '../generated/graphql.js';
import { svgSource } from '../ui/svg-source.js';

/** A thumbnail of a puzzle that has no address of its own. */
export function PuzzlePicture({ puzzle }: { puzzle: PuzzlePictureFragment }): ReactNode {
  if (!puzzle.svg) return <Undrawn {...puzzle} />;
  return (
    <div className="thumbnail">
      <img src={svgSource(puzzle.svg)} alt="" />
    </div>
  );
}
