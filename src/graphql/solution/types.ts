import { Field, Int, ObjectType } from 'type-graphql';
import type { StreakPenalty } from '../../engine/puzzle/rule-table.js';
import { RULE_ENUMS } from '../puzzle/rules.js';

@ObjectType('Solution', { description: 'The shortest way to the last square.' })
export class SolutionType {
  @Field(() => Boolean, {
    description:
      'False when this request ran the search, and true when its result was known already.',
  })
  cached!: boolean;
}

@ObjectType('Move', { description: 'One roll, and where it took the token.' })
export class MoveType {
  @Field(() => Int, { description: 'The total of the dice.' })
  roll!: number;

  @Field(() => Int, { description: 'Where the token was.' })
  from!: number;

  @Field(() => Int, {
    description: 'The square that the roll reached, before any snake or ladder.',
  })
  landed!: number;

  @Field(() => Int, { description: 'Where the token came to rest.' })
  to!: number;

  @Field(() => RULE_ENUMS.streakPenalty!, {
    nullable: true,
    description: 'What this roll brought by reaching `streakLimit`. Null for any other roll.',
  })
  penalty?: StreakPenalty;
}

@ObjectType('Replay', { description: "What came of a player's rolls." })
export class ReplayType {
  @Field(() => Int, { description: 'Where the token rests after the last roll.' })
  square!: number;

  @Field(() => Boolean, { description: 'Whether that is the last square.' })
  finished!: boolean;
}
