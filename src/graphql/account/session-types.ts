import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { enumOf } from '../common/enum-of.js';
import { UserType } from './types.js';

const AuthMode = enumOf('AuthMode', 'How a server tells who a request is.', {
  LOCAL: 'Every request is the account `local`, and nobody signs in.',
  ACCOUNTS: 'A request is anonymous, or brings a token or a session cookie.',
});

@ObjectType('Server', { description: 'The ways in that this server offers.' })
export class ServerType {
  @Field(() => AuthMode, { description: 'Its `AUTH` setting.' })
  auth!: keyof typeof AuthMode;

  @Field(() => Boolean, { description: 'Whether anyone may call `createAccount`.' })
  signUpOpen!: boolean;

  @Field(() => Boolean, {
    description:
      'Whether a browser can sign in through OpenID Connect, at `/auth/start?next=PATH`.',
  })
  oidc!: boolean;
}

@InputType({ description: '`name` with `password`, or a `token`.' })
export class SignInInput {
  @Field(() => String, { nullable: true, description: "The account's name, in any letter case." })
  name?: string | null;

  @Field(() => String, { nullable: true, description: "The account's password." })
  password?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'An API token, or what follows the # of a sign-in link.',
  })
  token?: string | null;
}

@InputType({ description: 'Which sessions to end.' })
export class SignOutInput {
  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: "All of the account's sessions and sign-in links, and not only this browser's.",
  })
  everywhere?: boolean | null;
}

@ObjectType({ description: 'Who `signIn` signed in.' })
export class SignInPayload {
  @Field(() => UserType, { description: 'The viewer, from the next request on.' })
  user!: UserType;
}

@ObjectType({ description: 'What `signOut` ended.' })
export class SignOutPayload {
  @Field(() => Int, { description: 'How many sessions.' })
  count!: number;
}
