import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { PRICES } from '../../limits/prices.js';
import { listHolders } from '../../services/collections/collections.js';
import type { Listing } from '../../services/listing.js';
import type { Board, Collection } from '../../store/model.js';
import { BoardType } from '../board/types.js';
import { CollectionConnection } from '../collection/types.js';
import { TwoWayPageArgs } from '../common/connection.js';
import type { Context } from '../context.js';

@Resolver(() => BoardType)
export class HoldersResolver {
  @FieldResolver(() => CollectionConnection.type, {
    complexity: PRICES.list,
    description: 'The collections that show it to the viewer without a link, newest first.',
  })
  collections(
    @Root() board: Board,
    @Args(() => TwoWayPageArgs) request: TwoWayPageArgs,
    @Ctx() context: Context,
  ): Listing<Collection> {
    return listHolders(context, board, request);
  }
}
