import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import type { Difficulty } from '../../engine/analysis/difficulty.js';
import type { BoardOrder } from '../../store/lists/orders.js';
import { TwoWayPageArgs } from '../common/connection.js';
import { enumOf } from '../common/enum-of.js';
import { PuzzleInput } from '../puzzle/inputs.js';
import { RulesInput } from '../puzzle/rules.js';
import { NewOwnedInput, OwnedFilter, UpdateOwnedInput, VersionedInput } from '../sharing/owned.js';
import { ForkInput } from '../sharing/types.js';

export const DifficultyEnum = enumOf<Difficulty>(
  'Difficulty',
  'How long a board takes to play, by the mean number of turns in a game.',
  {
    EASY: 'Under 20 turns.',
    MEDIUM: 'From 20 turns to under 50.',
    HARD: 'From 50 turns to under 200.',
    BRUTAL: '200 turns or more.',
  },
);

export const BoardOrderEnum = enumOf<BoardOrder>('BoardOrder', 'How a list of boards is sorted.', {
  NEWEST: 'The last made comes first.',
  OLDEST: 'The first made comes first.',
  NAME: 'By name, in code point order, whatever the letter case.',
  FEWEST_MOVES: 'By the least number of rolls, rising; then unsolvable boards.',
  MOST_MOVES: 'By the least number of rolls, falling; then unsolvable boards.',
  RECENTLY_UPDATED: 'The last changed comes first.',
});

@InputType({ description: 'A board must meet every condition that is given.' })
class BoardFilter extends OwnedFilter {
  @Field(() => String, {
    nullable: true,
    description:
      'Up to 20 words. Each begins a word of its name, description or tags, in any letter case and with or without accents.',
  })
  words?: string | null;

  @Field(() => [DifficultyEnum], { nullable: true, description: 'It has one of these grades.' })
  difficulty?: Difficulty[] | null;

  @Field(() => [String], {
    nullable: true,
    description: 'It has every one of these tags, in any letter case.',
  })
  tags?: string[] | null;

  @Field(() => String, {
    nullable: true,
    description: 'It has this hash: the same layout and rules.',
  })
  hash?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether its last square can be reached.' })
  solvable?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'It is solvable, in no fewer rolls than this.' })
  minMoves?: number | null;

  @Field(() => Int, { nullable: true, description: 'It is solvable in this many rolls or fewer.' })
  maxMoves?: number | null;
}

@ArgsType()
export class FilteredBoardsArgs extends TwoWayPageArgs {
  @Field(() => BoardFilter, { nullable: true, description: 'Which boards to list.' })
  filter?: BoardFilter | null;
}

@ArgsType()
export class OrderedBoardsArgs extends FilteredBoardsArgs {
  @Field(() => BoardOrderEnum, {
    nullable: true,
    defaultValue: 'NEWEST',
    description: 'How to sort them.',
  })
  orderBy?: BoardOrder | null;
}

@InputType({ description: 'A new board.' })
export class CreateBoardInput extends NewOwnedInput {
  @Field(() => PuzzleInput, { description: 'Its layout and rules.' })
  puzzle!: PuzzleInput;

  @Field(() => [String], { nullable: true, description: 'Up to 20, of up to 50 characters each.' })
  tags?: string[] | null;
}

@InputType({ description: 'Changes to a board. Whatever is left out is kept.' })
export class UpdateBoardInput extends UpdateOwnedInput {
  @Field(() => PuzzleInput, {
    nullable: true,
    description: "A new layout. The board's size and rules carry over where it gives none.",
  })
  puzzle?: PuzzleInput | null;

  @Field(() => RulesInput, {
    nullable: true,
    description: 'Rules to change. Not together with `puzzle.rules`.',
  })
  rules?: RulesInput | null;

  @Field(() => [String], { nullable: true, description: 'Replaces all its tags. Null is refused.' })
  tags?: string[] | null;
}

@InputType({ description: 'A board to delete.' })
export class DeleteBoardInput extends VersionedInput {}

@InputType({ description: 'Boards to delete together.' })
export class DeleteBoardsInput {
  @Field(() => [ID], { description: "Up to 20,000 of the viewer's boards." })
  ids!: string[];
}

@InputType({ description: 'A board to copy.' })
export class ForkBoardInput extends ForkInput {}
