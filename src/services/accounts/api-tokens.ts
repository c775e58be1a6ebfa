import type { Account, ApiToken } from '../../store/model.js';
import { insertApiToken } from '../../store/secrets.js';
import { addUsage, BYTES } from '../../store/usage.js';
import { owns, requireViewer } from '../access.js';
import type { Backend } from '../backend.js';
import type { Caller } from '../caller.js';
import { hashSecret, newSecret } from '../secrets.js';
import { checkLabel } from '../text.js';

/** The quota does not stop this: an account that is full must still be able to replace a token. */
export async function createApiToken(
  caller: Caller,
  wantedLabel: string,
): Promise<{ apiToken: ApiToken; token: string }> {
  const ownerId = requireViewer(caller);
  const label = checkLabel(wantedLabel);
  const { token, secretHash } = newSecret('apiToken');
  const apiToken = await caller.backend.database.write(ownerId, async (tx) => {
    await addUsage(tx, ownerId, BYTES.row, Infinity);
    return insertApiToken(tx, { ownerId, label, secretHash });
  });
  return { apiToken, token };
}

export async function apiTokensOf(caller: Caller, account: Account): Promise<ApiToken[]> {
  return owns(caller, { ownerId: account.id }) ? caller.backend.load.apiTokensOf(account.id) : [];
}

/** The account that a token acts as; undefined when it is unknown or revoked. */
export async function apiTokenOwner(backend: Backend, token: string): Promise<string | undefined> {
  return (await backend.load.apiTokenByHash(hashSecret(token)))?.ownerId;
}
