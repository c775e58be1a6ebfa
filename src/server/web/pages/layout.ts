import { markup, type Content, type Markup } from '../../../common/markup.js';

interface Head {
  readonly title: string;
  readonly noIndex?: boolean;
}

export function layout({ title, noIndex }: Head, content: Content): Markup {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${noIndex === true && markup`<meta name="robots" content="noindex">`}
<title>${title} · Ladderboard</title>
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/pages.css">
<script type="module" src="/assets/pages.js"></script>
</head>
<body>
<header class="masthead">
  <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="30" height="30">Ladderboard</a>
  <nav aria-label="Site"><a href="/">Solve</a> <a href="/graphiql">GraphiQL</a></nav>
</header>
<main>
${content}
</main>
</body>
</html>
`;
}
