import type { Prisma } from './generated/sqlite/client.js';
import type { Database, Transaction } from './database.js';
import { isUniqueViolation } from './drivers/faults.js';
import { foldText } from './fold-text.js';
import type { Account } from './model.js';

/** The same in every database, so that one can be copied into another. */
export const LOCAL_ACCOUNT = { id: `usr_${'0'.repeat(32)}`, name: 'local' } as const;

export const toAccount = ({ id, name }: Omit<Account, 'kind'>): Account => ({
  kind: 'account',
  id,
  name,
});

/** How an account is found: by its name, or as someone whom an OpenID Connect provider knows. */
export type AccountKey =
  { readonly name: string } | { readonly issuer: string; readonly subject: string };

export async function readAccount({ prisma }: Database, key: AccountKey): Promise<Account | null> {
  const row = await prisma.account.findFirst({ where: columnsOf(key) });
  return row && toAccount(row);
}

export async function insertAccount(
  tx: Transaction,
  key: AccountKey,
  { id, name }: Omit<Account, 'kind'>,
): Promise<Account> {
  return toAccount(await tx.account.create({ data: { id, name, ...columnsOf(key) } }));
}

function columnsOf(
  key: AccountKey,
): Pick<Prisma.AccountCreateInput, 'nameKey' | 'oidcIssuer' | 'oidcSubject'> {
  return 'issuer' in key
    ? { oidcIssuer: key.issuer, oidcSubject: key.subject }
    : { nameKey: foldText(key.name) };
}

/** It reads first, so that finding an account needs no write lock. */
export async function ensureAccount(
  database: Database,
  key: AccountKey,
  account: Omit<Account, 'kind'>,
): Promise<Account> {
  try {
    return (
      (await readAccount(database, key)) ?? (await insertAccount(database.prisma, key, account))
    );
  } catch (error) {
    // Another request made it in between.
    const winner = isUniqueViolation(error) && (await readAccount(database, key));
    if (!winner) throw error;
    return winner;
  }
}
