import { hash, randomBytes } from 'node:crypto';

const PREFIXES = {
  apiToken: 'lbt_',
  shareLink: 'lbs_',
  session: 'lbc_',
  signInLink: 'lbi_',
  player: 'lbp_',
} as const;

export interface Secret {
  /** Shown once, and never stored or logged. */
  readonly token: string;
  readonly secretHash: string;
}

export function newSecret(kind: keyof typeof PREFIXES): Secret {
  const token = PREFIXES[kind] + randomBytes(24).toString('base64url');
  return { token, secretHash: hashSecret(token) };
}

export function hashSecret(token: string): string {
  return hash('sha256', token);
}

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIXES.apiToken);
}
