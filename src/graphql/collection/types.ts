import { Field, ID, ObjectType } from 'type-graphql';
import type { Collection } from '../../store/model.js';
import { connectionOf } from '../common/connection.js';
import { NodeType } from '../common/node.js';
import { OwnedFields } from '../sharing/owned.js';

@ObjectType('Collection', {
  implements: NodeType,
  description: "An ordered list of its owner's boards and other people's public ones.",
})
export class CollectionType extends OwnedFields {}

export const CollectionConnection = connectionOf('Collection', CollectionType);

@ObjectType()
export abstract class CollectionPayload {
  @Field(() => CollectionType, { description: 'The collection, as it is now stored.' })
  collection!: Collection;
}

@ObjectType({ description: 'What `createCollection` stored.' })
export class CreateCollectionPayload extends CollectionPayload {}

@ObjectType({ description: 'What `updateCollection` changed.' })
export class UpdateCollectionPayload extends CollectionPayload {}

@ObjectType({ description: 'What `addBoardsToCollection` changed.' })
export class AddBoardsToCollectionPayload extends CollectionPayload {}

@ObjectType({ description: 'What `removeBoardsFromCollection` changed.' })
export class RemoveBoardsFromCollectionPayload extends CollectionPayload {
  @Field(() => [ID], {
    description: 'The ids of the boards that its `boards` showed, and no longer does.',
  })
  removedIds!: readonly string[];
}

@ObjectType({ description: 'What `moveBoardInCollection` changed.' })
export class MoveBoardInCollectionPayload extends CollectionPayload {}

@ObjectType({ description: 'The copy that `forkCollection` made.' })
export class ForkCollectionPayload extends CollectionPayload {}

@ObjectType({ description: 'What `deleteCollection` deleted.' })
export class DeleteCollectionPayload {
  @Field(() => ID, { description: "The collection's id, to drop from a client cache." })
  deletedId!: string;
}
