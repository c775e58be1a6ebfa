import type { FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { Refusal } from '../common/refusal.js';
import { clientAddress } from '../config/addresses.js';
import type { Settings } from '../config/settings.js';
import { ensureOidcAccount } from '../services/accounts/accounts.js';
import { apiTokenOwner } from '../services/accounts/api-tokens.js';
import type { Backend } from '../services/backend.js';
import { newCaller, type Caller } from '../services/caller.js';
import { isApiToken } from '../services/secrets.js';
import { LOCAL_ACCOUNT } from '../store/accounts.js';

/** Finds out who a request is, and admits it under the rate limit. */
export type Identify = (
  request: FastifyRequest,
  hangUp: () => AbortSignal,
) => Caller | Promise<Caller>;

/** A proxy that asks for a password of its own passes the answer on. It is not for us. */
const PROXYS_OWN = /^(Basic|Digest|Negotiate|NTLM) /i;

export function bearerToken(header: string | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(header ?? '')?.[1];
}

export async function identifier(
  settings: Settings,
  backend: Backend,
  logger: Logger,
): Promise<Identify> {
  if (settings.AUTH === 'local')
    return (_request, hangUp) => newCaller(backend, LOCAL_ACCOUNT.id, 'loopback', hangUp);

  const { OIDC_ISSUER: issuer, OIDC_AUDIENCE: audience, OIDC_JWKS_URL: jwksUrl } = settings;
  const onProviderError = (err: unknown): void =>
    logger.error({ err }, 'the sign-in provider failed');
  const provider =
    issuer && new (await import('./oidc/provider.js')).Provider(issuer, jwksUrl, onProviderError);
  const jwts = provider && (await import('./oidc/tokens.js'));

  async function accountOf(header: string): Promise<string> {
    const token = bearerToken(header);
    if (!token)
      throw new Refusal('UNAUTHENTICATED', 'The Authorization header must be "Bearer TOKEN".');
    if (jwts && audience && !isApiToken(token))
      return (await ensureOidcAccount(backend, await jwts.verifyJwt(provider, audience, token))).id;
    const ownerId = await apiTokenOwner(backend, token);
    if (!ownerId)
      throw new Refusal('UNAUTHENTICATED', 'The token is unknown, or has been revoked.');
    return ownerId;
  }

  return async (request, hangUp) => {
    const address = clientAddress(request.ip ?? 'unknown');
    const { authorization } = request.headers;
    if (!authorization || PROXYS_OWN.test(authorization))
      return newCaller(backend, null, address, hangUp);
    const viewerId = await accountOf(authorization).catch((error: unknown) => {
      // Failed attempts count against the address, like any anonymous request.
      newCaller(backend, null, address);
      throw error;
    });
    return newCaller(backend, viewerId, address, hangUp);
  };
}
