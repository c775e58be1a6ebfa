import { Refusal } from '../../common/refusal.js';
import { PRICES } from '../../limits/prices.js';
import { ensureAccount, insertAccount, readAccount } from '../../store/accounts.js';
import { isId, newId } from '../../store/ids.js';
import type { Account } from '../../store/model.js';
import { insertApiToken } from '../../store/secrets.js';
import type { Backend } from '../backend.js';
import type { Caller } from '../caller.js';
import { refuseTakenName } from '../free-names.js';
import { newSecret } from '../secrets.js';
import { checkName, TEXT_LIMITS } from '../text.js';

/** An account's id and name are public. */
export async function findAccount({ backend }: Caller, id: string): Promise<Account | null> {
  return (isId('account', id) && (await backend.load.account(id))) || null;
}

export async function signUp(
  caller: Caller,
  wantedName: string,
): Promise<{ user: Account; token: string }> {
  const { database, options, rateLimit } = caller.backend;
  if (!options.signUpOpen) {
    throw new Refusal(
      'FORBIDDEN',
      'Sign-up is closed on this server; ask its operator for a token.',
    );
  }
  const name = checkName(wantedName);
  const meter = rateLimit.meterFor(`sign-ups from ${caller.address}`);
  meter.admit();
  meter.charge(PRICES.signUp);

  const { token, secretHash } = newSecret('apiToken');
  const id = newId('account');
  const user = await database
    .write(id, async (tx) => {
      const account = await insertAccount(tx, { name }, { id, name });
      await insertApiToken(tx, { ownerId: id, label: 'Sign-up', secretHash });
      return account;
    })
    .catch(refuseTakenName('an account', name));
  return { user, token };
}

/** For the operator's commands. An OpenID Connect account is never found by its name. */
export function findAccountByName({ database }: Backend, name: string): Promise<Account | null> {
  return readAccount(database, { name: checkName(name) });
}

export function ensureNamedAccount(backend: Backend, wantedName: string): Promise<Account> {
  const name = checkName(wantedName);
  return ensureAccount(backend.database, { name }, { id: newId('account'), name });
}

export interface OidcIdentity {
  readonly issuer: string;
  readonly subject: string;
  /** Only for show, and only at the first sign-in. */
  readonly name?: string;
}

export function ensureOidcAccount({ database }: Backend, identity: OidcIdentity): Promise<Account> {
  // The user cannot mend what the provider sends, so the name is cleaned and not refused.
  const cleaned = (identity.name ?? '')
    .toWellFormed()
    .replace(/\p{Cc}/gu, ' ')
    .trim();
  const name = [...cleaned].slice(0, TEXT_LIMITS.name).join('') || 'Player';
  return ensureAccount(database, identity, { id: newId('account'), name });
}
