import { Arg, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { TEXT_LIMITS } from '../../common/text-limits.js';
import type { ParsedFile } from '../../engine/formats/parse.js';
import type { Puzzle } from '../../engine/puzzle/puzzle.js';
import { PRICES } from '../../limits/prices.js';
import { ParsedPuzzlesType, PuzzleType } from './types.js';

@ObjectType('ParsedBoard', {
  description:
    'One board of a text. Its words, which only JSON has, are cut to what can be stored.',
})
class ParsedBoardType {
  @Field(() => String, { nullable: true, complexity: PRICES.name, description: 'Its name.' })
  name?: string;

  @Field(() => String, { nullable: true, complexity: PRICES.list, description: 'Its description.' })
  description?: string;

  @Field(() => [String], { complexity: PRICES.weights, description: 'Its tags.' })
  tags!: string[];

  @Field(() => Int, { description: 'The line that it starts on, counted from 1.' })
  line!: number;

  @Field(() => PuzzleType, { description: 'Its layout and rules.' })
  puzzle!: Puzzle;
}

@Resolver(() => ParsedPuzzlesType)
export class ParsedBoardResolver {
  @FieldResolver(() => Int, { description: 'How many boards the text holds.' })
  count(@Root() file: ParsedFile): number {
    return file.boards.length;
  }

  @FieldResolver(() => ParsedBoardType, {
    nullable: true,
    description: 'One of the boards, with its name. Null when the text has no such board.',
  })
  board(
    @Root() file: ParsedFile,
    @Arg('number', () => Int, { defaultValue: 1, description: 'Counted from 1.' }) number: number,
  ): ParsedBoardType | null {
    const board = file.boards[number - 1];
    if (!board) return null;
    // A text has no limits, and aliases could repeat a long one.
    return {
      ...board,
      name: board.name?.slice(0, TEXT_LIMITS.name),
      description: board.description?.slice(0, TEXT_LIMITS.description),
      tags: (board.tags ?? [])
        .slice(0, TEXT_LIMITS.tags)
        .map((tag) => tag.slice(0, TEXT_LIMITS.tag)),
    };
  }
}
