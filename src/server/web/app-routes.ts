import type { FastifyInstance } from 'fastify';
import { sendShell } from './shell.js';

/** The app's screens whose shell tells nothing of what is stored, and their titles. */
const SCREENS = {
  '/new': 'Your board',
  '/boards': 'Boards',
  '/collections': 'Collections',
  '/trash': 'Trash',
  '/sign-in': 'Sign in',
  '/sign-up': 'Sign up',
  '/account': 'Account',
  '/challenges': 'Challenges',
  '/challenges/:id': 'Challenge',
  '/play': 'Join a challenge',
  '/play/:code': 'Challenge',
};

export function appRoutes(app: FastifyInstance): void {
  for (const [path, title] of Object.entries(SCREENS)) {
    app.get(path, (_request, reply) => sendShell(reply, { title, plain: null }));
  }
}
