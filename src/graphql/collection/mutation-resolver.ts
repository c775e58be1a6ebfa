import { Ctx, Resolver } from 'type-graphql';
import { addBoards, moveBoard, removeBoards } from '../../services/collections/arrange.js';
import {
  createCollection,
  deleteCollection,
  updateCollection,
} from '../../services/collections/collections.js';
import { forkCollection } from '../../services/sharing/forks.js';
import { Input, InputMutation } from '../common/input.js';
import type { Context } from '../context.js';
import {
  AddBoardsToCollectionInput,
  CreateCollectionInput,
  DeleteCollectionInput,
  ForkCollectionInput,
  MoveBoardInCollectionInput,
  RemoveBoardsFromCollectionInput,
  UpdateCollectionInput,
} from './inputs.js';
import {
  AddBoardsToCollectionPayload,
  CreateCollectionPayload,
  DeleteCollectionPayload,
  ForkCollectionPayload,
  MoveBoardInCollectionPayload,
  RemoveBoardsFromCollectionPayload,
  UpdateCollectionPayload,
  type CollectionPayload,
} from './types.js';

@Resolver()
export class CollectionMutationResolver {
  @InputMutation(CreateCollectionPayload, 'Makes a collection, which can hold up to 20,000 boards.')
  async createCollection(
    @Input(CreateCollectionInput, 'The collection.') input: CreateCollectionInput,
    @Ctx() context: Context,
  ): Promise<CollectionPayload> {
    return { collection: await createCollection(context, input) };
  }

  @InputMutation(
    UpdateCollectionPayload,
    "Renames, describes or publishes one of the viewer's collections.",
  )
  async updateCollection(
    @Input(UpdateCollectionInput, 'The collection and its changes.') input: UpdateCollectionInput,
    @Ctx() context: Context,
  ): Promise<CollectionPayload> {
    return { collection: await updateCollection(context, input) };
  }

  @InputMutation(
    DeleteCollectionPayload,
    'Deletes a collection and its share links, but not its boards.',
  )
  async deleteCollection(
    @Input(DeleteCollectionInput, 'Which collection.') input: DeleteCollectionInput,
    @Ctx() context: Context,
  ): Promise<DeleteCollectionPayload> {
    await deleteCollection(context, input.id, input.expectedVersion);
    return { deletedId: input.id };
  }

  @InputMutation(AddBoardsToCollectionPayload, 'Appends boards to a collection.')
  addBoardsToCollection(
    @Input(AddBoardsToCollectionInput, 'The collection and the boards.')
    input: AddBoardsToCollectionInput,
    @Ctx() context: Context,
  ): Promise<CollectionPayload> {
    return addBoards(context, input);
  }

  @InputMutation(
    RemoveBoardsFromCollectionPayload,
    'Takes boards out of a collection, without deleting them.',
  )
  removeBoardsFromCollection(
    @Input(RemoveBoardsFromCollectionInput, 'The collection and the boards.')
    input: RemoveBoardsFromCollectionInput,
    @Ctx() context: Context,
  ): Promise<CollectionPayload> {
    return removeBoards(context, input);
  }

  @InputMutation(MoveBoardInCollectionPayload, 'Moves one board within a collection.')
  async moveBoardInCollection(
    @Input(MoveBoardInCollectionInput, 'The board and its new place.')
    input: MoveBoardInCollectionInput,
    @Ctx() context: Context,
  ): Promise<CollectionPayload> {
    return { collection: await moveBoard(context, input) };
  }

  @InputMutation(
    ForkCollectionPayload,
    'Makes the viewer a private copy of a collection, and of each board that it shows them.',
  )
  async forkCollection(
    @Input(ForkCollectionInput, 'Which collection.') input: ForkCollectionInput,
    @Ctx() context: Context,
  ): Promise<CollectionPayload> {
    return { collection: await forkCollection(context, input) };
  }
}
