import { useMemo } from 'react';
import { Refusal } from '../../common/refusal.js';
import { drawBoard, type Overlay, type Theme } from '../../engine/picture/draw.js';
import { LIMITS } from '../../engine/puzzle/limits.js';
import { lastSquare, type Puzzle, type Size } from '../../engine/puzzle/puzzle.js';

/** Whether it is small enough to be drawn and analysed. */
export function isDetailed(size: Size): boolean {
  return lastSquare(size) <= LIMITS.detailedSquares;
}

interface Picture {
  readonly svg: string;
  /** The overlay was too much work, and `svg` is the plain board. */
  readonly lacksOverlay: boolean;
}

export function drawPicture(puzzle: Puzzle, overlay: Overlay, theme: Theme): Picture {
  try {
    return { svg: drawBoard(puzzle, { overlay, theme }), lacksOverlay: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { svg: drawBoard(puzzle, { theme }), lacksOverlay: true };
  }
}

/** With `html` for React, which replaces the whole picture whenever it is given a new object. */
export function usePicture(
  puzzle: Puzzle,
  overlay: Overlay,
  theme: Theme,
): Picture & { readonly html: { __html: string } } {
  return useMemo(() => {
    const picture = drawPicture(puzzle, overlay, theme);
    return { ...picture, html: { __html: picture.svg } };
  }, [puzzle, overlay, theme]);
}
