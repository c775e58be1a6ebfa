import { Field, ID, ObjectType } from 'type-graphql';
import type { Board } from '../../store/model.js';
import { connectionOf } from '../common/connection.js';
import { NodeType } from '../common/node.js';
import { PlayableType } from '../puzzle/types.js';
import { OwnedFields } from '../sharing/owned.js';

@ObjectType('Board', {
  implements: [NodeType, PlayableType],
  description: 'A puzzle that is stored under a name.',
})
export class BoardType extends OwnedFields {}

export const BoardConnection = connectionOf('Board', BoardType);

@ObjectType()
export abstract class BoardPayload {
  @Field(() => BoardType, { description: 'The board, as it is now stored.' })
  board!: Board;
}

@ObjectType({ description: 'What `createBoard` stored.' })
export class CreateBoardPayload extends BoardPayload {}

@ObjectType({ description: 'What `updateBoard` changed.' })
export class UpdateBoardPayload extends BoardPayload {}

@ObjectType({ description: 'The copy that `forkBoard` made.' })
export class ForkBoardPayload extends BoardPayload {}

@ObjectType({ description: 'What `deleteBoard` deleted.' })
export class DeleteBoardPayload {
  @Field(() => ID, { description: "The board's id, to drop from a client cache." })
  deletedId!: string;
}

@ObjectType({ description: 'What `deleteBoards` deleted.' })
export class DeleteBoardsPayload {
  @Field(() => [ID], { description: "The boards' ids, without repeats." })
  deletedIds!: string[];
}
