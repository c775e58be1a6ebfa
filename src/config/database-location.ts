import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../common/refusal.js';

export type DatabaseLocation =
  | { readonly provider: 'sqlite'; readonly path: string }
  | { readonly provider: 'postgres'; readonly url: string };

export type Provider = DatabaseLocation['provider'];

/** Undefined for anything but `file:PATH` or a PostgreSQL URL on the public schema. */
export function parseDatabaseUrl(url: string): DatabaseLocation | undefined {
  if (url.startsWith('file:///')) return { provider: 'sqlite', path: fileURLToPath(url) };
  if (/^file:(?!:memory:)[^?]+$/.test(url)) {
    return { provider: 'sqlite', path: resolve(url.slice('file:'.length)) };
  }
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) return undefined;
  const schema = new URL(url).searchParams.get('schema') ?? 'public';
  return schema === 'public' ? { provider: 'postgres', url } : undefined;
}

/** For messages and logs: never the password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.provider === 'sqlite') return location.path;
  const { host, pathname } = new URL(location.url);
  return `postgresql://${host}${pathname}`;
}

export function cannotOpen(location: DatabaseLocation, cause: unknown): Refusal {
  const { message, code } = cause as NodeJS.ErrnoException;
  const reason = (message || code || 'unknown error').replace(/\.$/, '');
  return new Refusal('UNAVAILABLE', `Cannot open ${describeLocation(location)}: ${reason}.`);
}
