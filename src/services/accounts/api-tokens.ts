import type { AccountRow, ApiTokenRow } from '../../store/database.js';
import { checkLimit } from '../../common/refusal.js';
import { notFound, owns, requireViewer } from '../access.js';
import type { Caller } from '../caller.js';
import { isId, newId } from '../ids.js';
import type { Backend } from '../backend.js';
import { hashSecret, newSecret } from '../secrets.js';
import { checkLabel } from '../text.js';

const MAX_TOKENS = 1_000;

/** The quota does not stop this: an account that is full must still be able to replace a token. */
export async function createApiToken(
  caller: Caller,
  wantedLabel: string,
): Promise<{ apiToken: ApiTokenRow; token: string }> {
  const ownerId = requireViewer(caller);
  const label = checkLabel(wantedLabel);
  const { token, secretHash } = newSecret('apiToken');
  const apiToken = await caller.backend.database.write(ownerId, async (tx) => {
    const tokens = await tx.apiToken.count({ where: { ownerId } });
    checkLimit('The number of API tokens of one account', tokens + 1, MAX_TOKENS);
    return tx.apiToken.create({ data: { id: newId('apiToken'), ownerId, label, secretHash } });
  });
  return { apiToken, token };
}

export async function revokeApiToken(caller: Caller, id: string): Promise<void> {
  const where = { id, ownerId: requireViewer(caller) };
  const { apiToken } = caller.backend.database.prisma;
  const revoked = isId('apiToken', id) && (await apiToken.deleteMany({ where })).count > 0;
  if (!revoked) throw notFound('API token', id);
}

export async function apiTokensOf(caller: Caller, account: AccountRow): Promise<ApiTokenRow[]> {
  return owns(caller, { ownerId: account.id }) ? caller.backend.load.apiTokensOf(account.id) : [];
}

/** The account that a token acts as; undefined when it is unknown or revoked. */
export async function apiTokenOwner(backend: Backend, token: string): Promise<string | undefined> {
  return (await backend.load.apiTokenByHash(hashSecret(token)))?.ownerId;
}
