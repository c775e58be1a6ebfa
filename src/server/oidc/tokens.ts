import { jwtVerify } from 'jose';
import { Refusal } from '../../common/refusal.js';
import type { OidcIdentity } from '../../services/accounts/accounts.js';
import { CLOCK_SKEW_S, type Provider } from './provider.js';

/** Public-key algorithms only: with a shared-secret one, the published key would sign tokens. */
const ALGORITHMS = [
  ...['RS', 'PS', 'ES'].flatMap((family) => [256, 384, 512].map((bits) => family + bits)),
  'EdDSA',
  'Ed25519',
];

const badToken = (reason: string): Refusal =>
  new Refusal('UNAUTHENTICATED', `The token was not accepted: ${reason}.`);

/** Who a JWT says that its bearer is. */
export async function verifyJwt(
  provider: Provider,
  audience: string,
  token: string,
): Promise<OidcIdentity> {
  const { payload, protectedHeader } = await jwtVerify(token, provider.findKey, {
    issuer: provider.issuers,
    audience,
    algorithms: ALGORITHMS,
    requiredClaims: ['exp', 'sub'],
    clockTolerance: CLOCK_SKEW_S,
  }).catch((error: Error) => {
    throw error instanceof Refusal ? error : badToken(error.message);
  });
  // The provider signs these with the same keys, for the same audience.
  if ('events' in payload || /(logout|secevent)\+jwt$/i.test(protectedHeader.typ ?? '')) {
    throw badToken('it reports a logout or another event, and signs nobody in');
  }
  return identityOf(payload);
}

/** From claims that have been verified. */
export function identityOf(claims: Readonly<Record<string, unknown>>): OidcIdentity {
  const { iss, sub } = claims;
  if (typeof sub !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(sub)) {
    throw badToken('its "sub" claim is not a usable id');
  }
  // Not the e-mail address, since an account's name is public.
  const name = [claims.name, claims.preferred_username].find(
    (claim): claim is string => typeof claim === 'string' && !claim.includes('@'),
  );
  return { issuer: iss as string, subject: sub, name };
}
