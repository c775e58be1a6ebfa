import type { FastifyInstance } from 'fastify';
import { sendShell } from './shell.js';

/** The app's screens that show no one stored thing, and their titles. */
const SCREENS = {
  '/new': 'Your board',
  '/boards': 'Boards',
  '/collections': 'Collections',
  '/trash': 'Trash',
  '/sign-in': 'Sign in',
  '/sign-up': 'Sign up',
  '/account': 'Account',
};

export function appRoutes(app: FastifyInstance): void {
  for (const [path, title] of Object.entries(SCREENS)) {
    app.get(path, (_request, reply) => sendShell(reply, { title, plain: null }));
  }
}
