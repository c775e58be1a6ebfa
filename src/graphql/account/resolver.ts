import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, FieldResolver, Info, Query, Resolver, Root } from 'type-graphql';
import { PRICES } from '../../limits/prices.js';
import { revokeOwn } from '../../services/access.js';
import { findAccount, signUp } from '../../services/accounts/accounts.js';
import { apiTokensOf, createApiToken } from '../../services/accounts/api-tokens.js';
import type { Account } from '../../store/model.js';
import { Input, InputMutation } from '../common/input.js';
import type { Context } from '../context.js';
import { sendList, type SentList } from '../execution/long-lists.js';
import {
  ApiTokenType,
  CreateAccountInput,
  CreateAccountPayload,
  CreateApiTokenInput,
  CreateApiTokenPayload,
  RevokeApiTokenInput,
  RevokeApiTokenPayload,
  UserType,
} from './types.js';

@Resolver(() => UserType)
export class AccountResolver {
  @Query(() => UserType, {
    nullable: true,
    complexity: PRICES.computed,
    description: 'The account that this request acts as. Null when it is anonymous.',
  })
  viewer(@Ctx() context: Context): Promise<Account | null> | null {
    return context.viewerId === null ? null : findAccount(context, context.viewerId);
  }

  @FieldResolver(() => [ApiTokenType], {
    complexity: PRICES.computed,
    description: 'Oldest first. Anyone else sees an empty list.',
  })
  async apiTokens(
    @Root() account: Account,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<SentList<ApiTokenType>> {
    const items = await apiTokensOf(context, account);
    return sendList(context, info, items.length, () => items);
  }

  @InputMutation(CreateAccountPayload, 'Signs up, on a server with `SIGNUP=open`.')
  createAccount(
    @Input(CreateAccountInput, 'The account.') input: CreateAccountInput,
    @Ctx() context: Context,
  ): Promise<CreateAccountPayload> {
    return signUp(context, input.name);
  }

  @InputMutation(CreateApiTokenPayload, "Makes another token for the viewer's account.")
  createApiToken(
    @Input(CreateApiTokenInput, 'The token.') input: CreateApiTokenInput,
    @Ctx() context: Context,
  ): Promise<CreateApiTokenPayload> {
    return createApiToken(context, input.label);
  }

  @InputMutation(
    RevokeApiTokenPayload,
    "Ends one of the viewer's tokens, from the next request on.",
  )
  async revokeApiToken(
    @Input(RevokeApiTokenInput, 'Which token.') { id }: RevokeApiTokenInput,
    @Ctx() context: Context,
  ): Promise<RevokeApiTokenPayload> {
    await revokeOwn(context, 'apiToken', id);
    return { revokedId: id };
  }
}

export const ACCOUNT_RESOLVERS = [AccountResolver] as const;
