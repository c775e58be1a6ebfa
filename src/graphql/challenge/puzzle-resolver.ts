import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, FieldResolver, Info, Resolver, Root } from 'type-graphql';
import type { Theme } from '../../engine/picture/draw.js';
import { jumpCount, listJumps } from '../../engine/puzzle/puzzle.js';
import type { Rules } from '../../engine/puzzle/rules.js';
import { PRICES } from '../../limits/prices.js';
import { keptPuzzle } from '../../services/boards/revisions.js';
import type { OnVisit } from '../../services/challenges/disclosure.js';
import { revealedSolution } from '../../services/challenges/find.js';
import { pictureOf } from '../../services/play/pictures.js';
import type { Solved } from '../../services/play/solutions.js';
import type { ChallengePuzzle } from '../../store/challenges/model.js';
import type { Context } from '../context.js';
import { sendList, type SentList } from '../execution/long-lists.js';
import { ThemeEnum } from '../puzzle/enums.js';
import { RulesType } from '../puzzle/rules.js';
import { JumpType, withKind } from '../puzzle/types.js';
import { SolutionType } from '../solution/types.js';
import { ChallengePuzzleType } from './types.js';

const complexity = PRICES.computed;

@Resolver(() => ChallengePuzzleType)
export class ChallengePuzzleResolver {
  @FieldResolver(() => [JumpType], {
    complexity,
    description: 'Its snakes and ladders, ordered by `from`.',
  })
  async jumps(
    @Root() entry: ChallengePuzzle,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<SentList<JumpType>> {
    const puzzle = await keptPuzzle(context, entry);
    return sendList(context, info, jumpCount(puzzle), () => listJumps(puzzle).map(withKind));
  }

  @FieldResolver(() => RulesType, { complexity, description: 'Every rule, defaults included.' })
  async rules(@Root() entry: ChallengePuzzle, @Ctx() context: Context): Promise<Rules> {
    return (await keptPuzzle(context, entry)).rules;
  }

  @FieldResolver(() => String, {
    nullable: true,
    complexity,
    description: 'A picture with no hint of the answer, safe to put inline in a page.',
  })
  async svg(
    @Root() entry: ChallengePuzzle,
    @Ctx() context: Context,
    @Arg('theme', () => ThemeEnum, {
      nullable: true,
      defaultValue: 'LIGHT',
      description: 'Its colours.',
    })
    theme: Theme | null,
  ): Promise<string> {
    return pictureOf(context, await keptPuzzle(context, entry), 'NONE', theme ?? 'LIGHT');
  }

  @FieldResolver(() => SolutionType, {
    nullable: true,
    complexity,
    description: "Null until the challenge's `reveal` shows it. The owner always sees it.",
  })
  solution(
    @Root() entry: OnVisit<ChallengePuzzle>,
    @Ctx() context: Context,
  ): Promise<Solved | null> {
    return revealedSolution(context, entry);
  }
}
