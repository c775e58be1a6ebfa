import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { EXAMPLE_NAMES, EXAMPLES } from '../../../common/examples.js';
import { Refusal } from '../../../common/refusal.js';
import { OVERLAYS } from '../../../engine/picture/draw.js';
import { DOWNLOADS, sendBoardDownload } from '../downloads.js';
import { homePage } from '../pages/home.js';
import { pastedPage, refusedPastePage } from '../pages/pasted.js';
import { readChoice, readText, type Parameters } from '../parameters.js';
import { failRequest } from '../request.js';
import { sendShell } from '../shell.js';
import { FORM_LIMITS, parseForm } from './form-body.js';
import { readPaste } from './read-paste.js';

/** `/`, and what its form posts. Nothing is stored, so the form needs no token against forgery. */
export function pasteRoutes(
  app: FastifyInstance,
  holdBody: (request: FastifyRequest, bytes: number) => void,
): void {
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'buffer' },
    (request, body: Buffer, done) => {
      try {
        // The text comes back in the reply, so it is held twice.
        holdBody(request, 2 * body.length);
        const form = request.caller.scheduler.inline(() => parseForm(body));
        done(null, form);
      } catch (error) {
        done(error as Error);
      }
    },
  );

  app.get<{ Querystring: Parameters }>('/', async ({ caller, query }, reply) => {
    const example = readChoice(query, 'example', EXAMPLE_NAMES);
    if (example) return showPaste(reply, EXAMPLES[example].form);
    return sendShell(reply, await homePage(caller, readText(query, 'after')));
  });

  app.post<{ Body?: Parameters }>('/', { bodyLimit: FORM_LIMITS.bytes }, (request, reply) =>
    showPaste(reply, request.body ?? {}),
  );
}

async function showPaste(reply: FastifyReply, form: Parameters): Promise<FastifyReply> {
  const { request } = reply;
  const { caller } = request;
  try {
    caller.budget.charge('characterSent', readText(form, 'text')?.length ?? 0);
    const paste = await readPaste(caller, form);
    const download = readChoice(form, 'download', DOWNLOADS);
    if (download) return await sendBoardDownload(reply, paste, download, form);
    const overlay = readChoice(form, 'overlay', OVERLAYS);
    return sendShell(reply, await pastedPage(caller, form, paste, overlay));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return sendShell(reply, refusedPastePage(form, failRequest(error, request, reply)));
  }
}
