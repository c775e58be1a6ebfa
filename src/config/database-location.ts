import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../common/refusal.js';

export type DatabaseLocation =
  | { readonly provider: 'sqlite'; readonly path: string }
  | { readonly provider: 'postgres'; readonly url: string };

export type Provider = DatabaseLocation['provider'];

/** Undefined for anything but `file:PATH` or a PostgreSQL URL whose parameters make sense. */
export function parseDatabaseUrl(url: string): DatabaseLocation | undefined {
  if (url.startsWith('file:///')) return { provider: 'sqlite', path: fileURLToPath(url) };
  if (/^file:(?!:memory:)[^?]+$/.test(url)) {
    return { provider: 'sqlite', path: resolve(url.slice('file:'.length)) };
  }
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(withoutUser(url))) return undefined;
  const { parameters } = splitPostgresUrl(url);
  const isUnderstood = Object.entries(POSTGRES_PARAMETERS).every(
    ([name, values]) => !parameters.has(name) || values.test(parameters.get(name)!),
  );
  return isUnderstood ? { provider: 'postgres', url } : undefined;
}

const POSTGRES_PARAMETERS = {
  schema: /^public$/,
  connection_limit: /^[1-9]\d{0,3}$/,
  sslmode: /^(disable|allow|prefer|require|verify-ca|verify-full|no-verify)$/,
};

/** `URL` refuses a user with no host, as in postgresql://user@/name?host=/folder. */
const withoutUser = (url: string): string => url.replace(/(?<=:\/\/)[^/?#]*@/, '');

export function splitPostgresUrl(url: string): { address: string; parameters: URLSearchParams } {
  return { address: url.split('?')[0]!, parameters: new URL(withoutUser(url)).searchParams };
}

/** For messages and logs: never the password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.provider === 'sqlite') return location.path;
  const { host, pathname, searchParams } = new URL(withoutUser(location.url));
  const folder = searchParams.has('host') ? `?host=${searchParams.get('host')}` : '';
  return `postgresql://${host}${pathname}${folder}`;
}

export function cannotOpen(location: DatabaseLocation, cause: unknown): Refusal {
  const { message, code } = cause as NodeJS.ErrnoException;
  const reason = (message || code || 'unknown error').replace(/\.$/, '');
  return new Refusal('UNAVAILABLE', `Cannot open ${describeLocation(location)}: ${reason}.`);
}
