// What several pages have in common.
import { markup, type Content, type Markup } from '../../../common/markup.js';
import { EXPORT_FORMATS, type ExportFormat } from '../../../engine/formats/format.js';
import type { Page } from '../../../services/listing.js';
import type { Board, Collection } from '../../../store/model.js';

export interface About {
  readonly name: string;
  readonly description?: string | null;
  readonly tags?: readonly string[];
}

/** A link or a button that asks for the same thing again, with one parameter set. */
export type Control = (name: string, value: string, label: string, isCurrent?: boolean) => Markup;

export const linkControl: Control = (name, value, label, isCurrent = false) =>
  markup`<a class="button" href="?${name}=${value.toLowerCase()}" aria-current="${String(isCurrent)}">${label}</a>`;

export function heading({ name, description, tags = [] }: About, facts: Content): Markup {
  const tagItems = tags.map((tag) => markup`<li dir="auto">${tag}</li>`);
  return markup`<header class="heading">
  <h1><bdi>${name}</bdi></h1>
  <p class="quiet">${facts}</p>
  ${description ? markup`<p class="description" dir="auto">${description}</p>` : null}
  ${tags.length > 0 && markup`<ul class="tags" aria-label="Tags">${tagItems}</ul>`}
</header>`;
}

export function audienceOf({ link, visibility }: Board | Collection): string {
  if (link) return 'Shared by link';
  return visibility === 'PUBLIC' ? 'Public' : 'Private';
}

const EXPORT_LABELS: Record<ExportFormat, string> = {
  JSON: 'JSON',
  LEETCODE: 'LeetCode matrix',
  CSV: 'CSV',
  JUMP_LIST: 'Jump list',
};

export function downloads(control: Control, hasPicture: boolean): Markup {
  return markup`<section class="card">
  <h2>Download</h2>
  <div class="buttons">
    ${EXPORT_FORMATS.map((format) => control('download', format, EXPORT_LABELS[format]))}
    ${hasPicture && control('download', 'SVG', 'Picture (SVG)')}
  </div>
  <p class="quiet">Only JSON keeps the rules.</p>
</section>`;
}

/** `anchor` is where on the next page to go. */
export function pager(page: Page<unknown>, path: string, anchor = ''): Content {
  const { hasNextPage, hasPreviousPage, endCursor } = page;
  if (!hasNextPage && !hasPreviousPage) return null;
  return markup`<nav class="buttons pager" aria-label="Pages">
  ${hasPreviousPage && markup`<a class="button" href="${path}${anchor}">First page</a>`}
  ${hasNextPage && markup`<a class="button primary" rel="next" href="${path}?after=${endCursor}${anchor}">Next page</a>`}
</nav>`;
}
