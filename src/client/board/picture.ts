import { useMemo } from 'react';
import { Refusal } from '../../common/refusal.js';
import { drawBoard, type Overlay, type Theme } from '../../engine/picture/draw.js';
import { LIMITS } from '../../engine/puzzle/limits.js';
import { jumpCount, lastSquare, type Puzzle, type Size } from '../../engine/puzzle/puzzle.js';
import { svgSource } from '../ui/svg-source.js';
import { layoutInWords } from './words.js';

/** Whether it is small enough to be drawn and analysed. */
export function isDetailed(size: Size): boolean {
  return lastSquare(size) <= LIMITS.detailedSquares;
}

interface Picture {
  readonly svg: string;
  /** The overlay was too much work, and `svg` is the plain board. */
  readonly lacksOverlay: boolean;
}

/** Downloads leave `rules` out, and so print their house rules; a screen lists those itself. */
export function drawPicture(puzzle: Puzzle, overlay: Overlay, theme: Theme, rules?: []): Picture {
  try {
    return { svg: drawBoard(puzzle, { overlay, theme }, rules), lacksOverlay: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { svg: drawBoard(puzzle, { theme }, rules), lacksOverlay: true };
  }
}

/** Each jump is a dozen elements. With more than these in the page, every roll would be slow. */
const MAX_INLINE_JUMPS = 200;

/** With `html` for React, which replaces the whole picture whenever it is given a new object. */
export function usePicture(
  puzzle: Puzzle,
  overlay: Overlay,
  theme: Theme,
): Picture & { readonly html: { __html: string } } {
  return useMemo(() => {
    const picture = drawPicture(puzzle, overlay, theme, []);
    const html =
      jumpCount(puzzle) > MAX_INLINE_JUMPS
        ? `<img src="${svgSource(picture.svg)}" alt="${layoutInWords(puzzle)}">`
        : picture.svg;
    return { ...picture, html: { __html: html } };
  }, [puzzle, overlay, theme]);
}
