import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { Refusal } from '../common/refusal.js';
import { isSecureUrl } from '../config/settings.js';
import type { OidcIdentity } from '../services/accounts/accounts.js';

export interface OidcOptions {
  readonly issuer: string;
  readonly audience: string;
  readonly jwksUrl?: string;
  readonly onProviderError: (error: unknown) => void;
}

/** Public-key algorithms only: with a shared-secret one, the published key would sign tokens. */
const ALGORITHMS = [
  'RS256',
  'RS384',
  'RS512',
  'PS256',
  'PS384',
  'PS512',
  'ES256',
  'ES384',
  'ES512',
  'EdDSA',
  'Ed25519',
];
const TIMEOUT_MS = 5_000;
/** An unknown key fetches the keys again, but made-up ones must not flood the provider. */
const REFETCH_AFTER_MS = 1_000;
const CLOCK_TOLERANCE_S = 5;

/** Checks JWTs against one OpenID Connect provider, following its keys as they rotate. */
export function oidcVerifier(options: OidcOptions): (token: string) => Promise<OidcIdentity> {
  const { issuer, audience } = options;
  let keys: Promise<JWTVerifyGetKey> | undefined;

  const findKey: JWTVerifyGetKey = async (header, token) => {
    try {
      keys ??= remoteKeys(options).catch((error: unknown) => {
        keys = undefined;
        throw error;
      });
      return await (
        await keys
      )(header, token);
    } catch (error) {
      if (
        error instanceof errors.JWKSNoMatchingKey ||
        error instanceof errors.JWKSMultipleMatchingKeys
      )
        throw error;
      options.onProviderError(error);
      throw new Refusal(
        'UNAVAILABLE',
        'The sign-in provider cannot be reached; try again shortly.',
      );
    }
  };

  return async (token) => {
    const checks = {
      issuer,
      audience,
      algorithms: ALGORITHMS,
      requiredClaims: ['exp', 'sub'],
      clockTolerance: CLOCK_TOLERANCE_S,
    };
    const { payload } = await jwtVerify(token, findKey, checks).catch((error: Error) => {
      throw error instanceof Refusal ? error : badToken(error.message);
    });
    const { sub } = payload;
    if (typeof sub !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(sub))
      throw badToken('its "sub" claim is not a usable id');
    // Not the e-mail address, since an account's name is public.
    const name = [payload.name, payload.preferred_username].find(
      (claim) => typeof claim === 'string' && !claim.includes('@'),
    );
    return { issuer, subject: sub, name: name as string | undefined };
  };
}

const badToken = (reason: string): Refusal =>
  new Refusal('UNAUTHENTICATED', `The token was not accepted: ${reason}.`);

async function remoteKeys({ issuer, jwksUrl }: OidcOptions): Promise<JWTVerifyGetKey> {
  const url = new URL(jwksUrl ?? (await discoverKeys(issuer)));
  return createRemoteJWKSet(url, {
    timeoutDuration: TIMEOUT_MS,
    cooldownDuration: REFETCH_AFTER_MS,
  });
}

async function discoverKeys(issuer: string): Promise<string> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const found = (await response.json()) as { issuer?: string; jwks_uri?: string };
  if (found.issuer !== issuer) throw new Error(`${url} is for the issuer ${found.issuer}.`);
  if (!found.jwks_uri || !isSecureUrl(found.jwks_uri))
    throw new Error(`${url} names no https jwks_uri.`);
  return found.jwks_uri;
}
