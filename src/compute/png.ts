import { createRequire } from 'node:module';
import type * as ResvgModule from '@resvg/resvg-js';

const require = createRequire(import.meta.url);

/** Twice the SVG's own size is sharp on a phone and on paper. The cap bounds time and memory. */
const SCALE = 2;
const MAX_SIDE = 3_000;

const FONTS = ['DejaVuSansCondensed.ttf', 'DejaVuSansCondensed-Bold.ttf'];

/** A picture from `drawBoard` as PNG. It has its own font, so every machine draws the same. */
export function drawPng(svg: string): Uint8Array {
  // Loaded on first use: it is a native module that most processes never need.
  const { Resvg } = require('@resvg/resvg-js') as typeof ResvgModule;
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg)!.map(Number);
  const zoom = Math.min(SCALE, MAX_SIDE / Math.max(width!, height!));
  const font = {
    loadSystemFonts: false,
    fontFiles: FONTS.map((file) => require.resolve(`dejavu-fonts-ttf/ttf/${file}`)),
    sansSerifFamily: 'DejaVu Sans Condensed',
  };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom } }).render().asPng();
}
