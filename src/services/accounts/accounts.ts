import type { AccountRow } from '../../store/database.js';
import { isUniqueViolation } from '../../store/drivers/faults.js';
import { Refusal } from '../../common/refusal.js';
import type { Caller } from '../caller.js';
import { refuseTakenName } from '../free-names.js';
import { isId, newId } from '../ids.js';
import type { Backend } from '../backend.js';
import { newSecret } from '../secrets.js';
import { checkName, foldText, TEXT_LIMITS } from '../text.js';

/** Charged to the address, because each new account brings a rate limit and a quota of its own. */
const SIGN_UP_COST = 100_000;

/** An account's id and name are public. */
export async function findAccount({ backend }: Caller, id: string): Promise<AccountRow | null> {
  return (isId('account', id) && (await backend.load.account(id))) || null;
}

export async function signUp(
  caller: Caller,
  wantedName: string,
): Promise<{ user: AccountRow; token: string }> {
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
  meter.charge(SIGN_UP_COST);

  const { token, secretHash } = newSecret('apiToken');
  const apiTokens = { create: { id: newId('apiToken'), label: 'Sign-up', secretHash } };
  const user = await database.prisma.account
    .create({ data: { id: newId('account'), name, nameKey: foldText(name), apiTokens } })
    .catch(refuseTakenName('an account', name));
  return { user, token };
}

/** For the operator's commands. An OpenID Connect account is never found by its name. */
export function findAccountByName({ database }: Backend, name: string): Promise<AccountRow | null> {
  return database.prisma.account.findUnique({ where: { nameKey: foldText(checkName(name)) } });
}

export function ensureNamedAccount(backend: Backend, wantedName: string): Promise<AccountRow> {
  const name = checkName(wantedName);
  const data = { id: newId('account'), name, nameKey: foldText(name) };
  return findOrCreate(
    () => findAccountByName(backend, name),
    () => backend.database.prisma.account.create({ data }),
  );
}

export interface OidcIdentity {
  readonly issuer: string;
  readonly subject: string;
  /** Only for show, and only at the first sign-in. */
  readonly name?: string;
}

export function ensureOidcAccount(
  { database }: Backend,
  identity: OidcIdentity,
): Promise<AccountRow> {
  const key = { oidcIssuer: identity.issuer, oidcSubject: identity.subject };
  // The user cannot mend what the provider sends, so the name is cleaned and not refused.
  const cleaned = (identity.name ?? '')
    .toWellFormed()
    .replace(/\p{Cc}/gu, ' ')
    .trim();
  const name = [...cleaned].slice(0, TEXT_LIMITS.name).join('') || 'Player';
  return findOrCreate(
    () => database.prisma.account.findUnique({ where: { oidcIssuer_oidcSubject: key } }),
    () => database.prisma.account.create({ data: { id: newId('account'), name, ...key } }),
  );
}

async function findOrCreate(
  find: () => Promise<AccountRow | null>,
  create: () => Promise<AccountRow>,
): Promise<AccountRow> {
  try {
    return (await find()) ?? (await create());
  } catch (error) {
    // Another request made it in between.
    const winner = isUniqueViolation(error) && (await find());
    if (!winner) throw error;
    return winner;
  }
}
