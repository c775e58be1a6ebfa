import { markup, type Markup } from '../../../common/markup.js';
import type { ErrorCode, Failure } from '../../../services/failure.js';
import { layout } from './layout.js';

const TITLES: Partial<Record<ErrorCode, string>> = {
  BAD_USER_INPUT: 'That request has a mistake',
  UNAUTHENTICATED: 'That sign-in was refused',
  FORBIDDEN: 'That is not allowed',
  LIMIT_EXCEEDED: 'That is too large',
  RATE_LIMITED: 'Too many requests',
  UNAVAILABLE: 'The server is busy',
};

export function failurePage({ code, message }: Failure): Markup {
  return errorPage(TITLES[code] ?? 'Something went wrong', message);
}

/** It takes no argument, so that it cannot tell one cause from another. */
export function notFoundPage(): Markup {
  return errorPage(
    'Nothing here',
    'There is no such page, or it is not open to you. If someone sent you this link, ask them for a new one.',
  );
}

function errorPage(title: string, message: string): Markup {
  return layout(
    { title, noIndex: true },
    markup`<div class="dead-end">
  <img src="/assets/icon.svg" alt="" width="88" height="88">
  <h1>${title}</h1>
  <p>${message}</p>
  <a class="button primary" href="/">Back to square one</a>
</div>`,
  );
}
