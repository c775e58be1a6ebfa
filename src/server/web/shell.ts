import { readFileSync } from 'node:fs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { markup, type Content, type Markup } from '../../common/markup.js';
import { packageFile } from '../../config/package-file.js';
import type { Settings } from '../../config/settings.js';
import { siteUrlOf } from '../browser.js';

/** What the server says of an address before the app starts. None of it gives an answer away. */
export interface Shell {
  readonly title: string;
  /** For search engines, and for the preview of a link in a chat. */
  readonly preview?: Preview;
  /** For a reader without JavaScript. */
  readonly plain: Content;
  /** For the app to read. */
  readonly data?: Markup;
}

interface Preview {
  readonly path: string;
  readonly description: string;
  readonly imagePath?: string;
}

declare module 'fastify' {
  interface FastifyInstance {
    /** Set on the pages' routes. */
    settings: Settings;
  }
}

const DESCRIPTION_LENGTH = 300;

/** The app's page, as Vite built it, with one address's title, tags and plain content. */
export function sendShell(reply: FastifyReply, shell: Shell): FastifyReply {
  const { title, plain, data } = shell;
  const head = markup`<title>${title} &#183; Ladderboard</title>${tags(reply.request, shell)}`;
  const body = markup`<body>${data}
<noscript><main class="plain">
<h1><bdi>${title}</bdi></h1>
${plain}
<p>Editing, playing and sharing need JavaScript. <a href="/">Back to square one</a></p>
</main></noscript>`;
  // Read each time, so that a new build needs no restart. Functions, since `$` means something in a string.
  const page = readFileSync(packageFile('dist/client/index.html'), 'utf8')
    .replace('<body>', () => body.toString())
    .replace(/<title>[^<]*<\/title>/, () => head.toString());
  return reply.type('text/html; charset=utf-8').send(page);
}

function tags(request: FastifyRequest, { title, preview }: Shell): Content {
  const noIndex = markup`\n<meta name="robots" content="noindex">`;
  if (!preview) return noIndex;
  const site = siteUrlOf(request, request.server.settings);
  const description = preview.description.slice(0, DESCRIPTION_LENGTH);
  const { path, imagePath } = preview;
  return [
    path.startsWith('/s/') && noIndex,
    markup`
<meta name="description" content="${description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Ladderboard">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:url" content="${site}${path}">`,
    imagePath &&
      markup`
<meta property="og:image" content="${site}${imagePath}">
<meta property="og:image:alt" content="A Snakes and Ladders board">
<meta name="twitter:card" content="summary_large_image">`,
  ];
}
