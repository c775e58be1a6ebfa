import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import { Refusal } from '../common/refusal.js';
import type { Settings } from '../config/settings.js';
import { Backend, backendOptions } from '../services/backend.js';
import { createApp } from './app.js';
import { createLogger } from './logging.js';

export interface Server {
  /** Its origin, such as http://127.0.0.1:4000. */
  readonly url: string;
  readonly backend: Backend;
  /** Finishes the requests in flight, then closes everything. */
  stop(): Promise<void>;
}

export interface ServerOptions {
  readonly logTo?: DestinationStream;
  readonly onStatement?: (sql: string) => void;
  readonly runsBeforeCompiling?: number;
}

const RUNS_BEFORE_COMPILING = 20;
const SWEEP_EVERY_MS = 10 * 60_000;
/** A client that never finishes sending must not hold a shutdown up for ever. */
const SHUTDOWN_GRACE_MS = 60_000;

export async function startServer(
  settings: Settings,
  options: ServerOptions = {},
): Promise<Server> {
  const { logTo, onStatement, runsBeforeCompiling = RUNS_BEFORE_COMPILING } = options;
  const logger = createLogger(settings.LOG_LEVEL, logTo);
  const onBackgroundError = (err: unknown, doing: string): void =>
    logger.warn({ err }, `failed while ${doing}`);
  const backend = await Backend.open({
    ...backendOptions(settings),
    onStatement,
    onBackgroundError,
  });
  const app = await createApp({ settings, backend, logger, runsBeforeCompiling });

  try {
    await app.listen({ host: settings.HOST, port: settings.PORT });
  } catch (error) {
    await app.close();
    await backend.close();
    throw cannotListen(settings, error as NodeJS.ErrnoException);
  }

  let sweeping: Promise<unknown> = Promise.resolve();
  const sweep = (): void => {
    sweeping = sweeping
      .then(() => backend.puzzles.sweep())
      .catch((error) => onBackgroundError(error, 'sweeping'));
  };
  sweep();
  const sweeper = setInterval(sweep, SWEEP_EVERY_MS).unref();

  return {
    url: originOf(app.server.address() as AddressInfo),
    backend,
    async stop() {
      clearInterval(sweeper);
      await drain(app);
      await sweeping;
      await backend.close();
    },
  };
}

function originOf({ address, port }: AddressInfo): string {
  const host = address === '0.0.0.0' || address === '::' ? 'localhost' : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

async function drain(app: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle now, and would keep the busy ones alive after.
  const closeIdle = setInterval(() => app.server.closeIdleConnections(), 20);
  const closeAll = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await app.close();
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}

function cannotListen({ HOST, PORT }: Settings, error: NodeJS.ErrnoException): Refusal {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${PORT} on ${HOST} is in use; stop what is using it, or set PORT to another.`,
    EACCES: `Port ${PORT} needs privileges that this user lacks; set PORT to 1024 or more.`,
  };
  const fallback = `Cannot listen on HOST ${HOST}, PORT ${PORT}: ${error.message}.`;
  return new Refusal('UNAVAILABLE', advice[error.code ?? ''] ?? fallback);
}
