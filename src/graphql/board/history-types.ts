import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PRICES } from '../../limits/prices.js';
import { connectionOf } from '../common/connection.js';
import { DateTime } from '../common/scalars.js';
import { VersionedInput } from '../sharing/owned.js';
import { BoardPayload } from './types.js';

@ObjectType('Revision', { description: 'A version of a board.' })
export class RevisionType {
  @Field(() => Int, { description: "The board's `version` then. Pass it to `revertBoard`." })
  version!: number;

  @Field(() => DateTime, {
    complexity: PRICES.shortText,
    description: 'When this version was saved.',
  })
  createdAt!: Date;

  @Field(() => String, { complexity: PRICES.name, description: 'Its name then.' })
  name!: string;
}

export const RevisionConnection = connectionOf('Revision', RevisionType);

@ObjectType('DeletedBoard', { description: 'A board in the trash.' })
export class DeletedBoardType {
  @Field(() => DateTime, { complexity: PRICES.shortText, description: 'When it was deleted.' })
  deletedAt!: Date;
}

export const DeletedBoardConnection = connectionOf('DeletedBoard', DeletedBoardType);

@InputType({ description: 'A board, and the version of it to go back to.' })
export class RevertBoardInput extends VersionedInput {
  @Field(() => Int, { description: 'The `version` of one of its `revisions`.' })
  toVersion!: number;
}

@ObjectType({ description: 'What `revertBoard` changed.' })
export class RevertBoardPayload extends BoardPayload {}

@InputType({ description: 'Boards to bring back together.' })
export class UndeleteBoardsInput {
  @Field(() => [ID], { description: "Up to 20,000 of the boards in the viewer's trash." })
  ids!: string[];
}

@ObjectType({ description: 'What `undeleteBoards` brought back.' })
export class UndeleteBoardsPayload {
  @Field(() => [ID], { description: "The boards' ids, without repeats." })
  boardIds!: string[];
}

@ObjectType({ description: 'What `emptyTrash` deleted.' })
export class EmptyTrashPayload {
  @Field(() => Int, { description: 'How many boards the trash held.' })
  count!: number;
}
