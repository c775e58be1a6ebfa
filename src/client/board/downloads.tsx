import type { ReactNode } from 'react';
import { EXPORT_FORMATS, type ExportFormat } from '../../engine/formats/format.js';
import type { Overlay } from '../../engine/picture/draw.js';
import { attempt } from '../ui/notices.js';
import { nameOf } from './heading.js';
import { drawPicture, isDetailed, useTheme } from './picture.js';
import type { Draft } from './puzzle-fields.js';
import { FORMAT_NAMES } from './words.js';

const ENDINGS: Record<ExportFormat, string> = {
  JSON: '.json',
  LEETCODE: '.leetcode.txt',
  CSV: '.csv',
  JUMP_LIST: '.jumps.txt',
};
const PNG_SIDE = 2_000;

/** The files are made here, of what is on screen, so a board needs no saving first. */
export function Downloads({ draft, overlay }: { draft: Draft; overlay: Overlay }): ReactNode {
  const theme = useTheme();
  const picture = (): Blob =>
    new Blob([drawPicture(draft.puzzle, overlay, theme).svg], { type: 'image/svg+xml' });

  const button = (label: string, ending: string, make: () => Blob | Promise<Blob>): ReactNode => (
    <button
      key={ending}
      className="button"
      onClick={() => attempt(async () => save(await make(), nameOf(draft) + ending))}
    >
      {label}
    </button>
  );
  return (
    <div className="buttons">
      {EXPORT_FORMATS.map((format) =>
        button(FORMAT_NAMES[format], ENDINGS[format], () => write(draft, format)),
      )}
      {isDetailed(draft.puzzle) && [
        button('Picture (PNG)', '.png', () => toPng(picture())),
        button('Picture (SVG)', '.svg', picture),
      ]}
    </div>
  );
}

async function write({ name, description, tags, puzzle }: Draft, as: ExportFormat): Promise<Blob> {
  const { writeBoards } = await import('../../engine/formats/write.js');
  const board = { name: name || null, description: description || null, tags, puzzle };
  return new Blob([writeBoards({ boards: [board] }, as)]);
}

async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = PNG_SIDE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

function save(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
