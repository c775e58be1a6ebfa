import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { PRICES } from '../../limits/prices.js';
import type { Visibility } from '../../store/model.js';
import { enumOf } from '../common/enum-of.js';
import { DateTime } from '../common/scalars.js';

export const VisibilityEnum = enumOf<Visibility>(
  'Visibility',
  'Who can read a board or a collection.',
  {
    PRIVATE: 'Its owner, and whoever holds a share link. To others it does not exist.',
    PUBLIC: 'Anyone who can reach the server.',
  },
);

@ObjectType('ShareLink', {
  description: 'A secret address that shows a board or a collection. The secret is not kept.',
})
export class ShareLinkType {
  @Field(() => ID, { description: 'For `revokeShareLink`.' })
  id!: string;

  @Field(() => String, {
    nullable: true,
    complexity: PRICES.name,
    description: 'Whom or what it is for.',
  })
  label!: string | null;

  @Field(() => DateTime, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When it stops working. Null for never.' })
  expiresAt!: Date | null;
}

@InputType({ description: 'A new share link.' })
export class CreateShareLinkInput {
  @Field(() => ID, { description: "One of the viewer's boards or collections." })
  id!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Whom or what it is for. Only the owner sees it.',
  })
  label?: string | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'When it stops working. Never, by default.',
  })
  expiresAt?: Date | null;
}

@InputType({ description: 'A share link to end.' })
export class RevokeShareLinkInput {
  @Field(() => ID, { description: "The link's id, not its token." })
  id!: string;
}

@InputType()
export abstract class ForkInput {
  @Field(() => ID, { description: 'The original.' })
  id!: string;

  @Field(() => String, {
    nullable: true,
    description: "The copy's name. By default the original's, with a number if that is taken.",
  })
  name?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The token of a share link, when that is how the viewer sees the original.',
  })
  token?: string | null;
}

@ObjectType({ description: 'What `createShareLink` made.' })
export class CreateShareLinkPayload {
  @Field(() => ShareLinkType, { description: 'The link, as it will be listed.' })
  shareLink!: ShareLinkType;

  @Field(() => String, { description: 'The secret for `shared`, which is never shown again.' })
  token!: string;

  @Field(() => String, { description: 'The page to send to people. It holds the token.' })
  url!: string;
}

@ObjectType({ description: 'What `revokeShareLink` ended.' })
export class RevokeShareLinkPayload {
  @Field(() => ID, { description: "The link's id." })
  revokedId!: string;
}
