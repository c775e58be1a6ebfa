// What a client's cache needs to put a mutation's result into a list that it holds.
import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, FieldResolver, Info, Resolver, Root, type ClassType } from 'type-graphql';
import { PRICES } from '../../limits/prices.js';
import type { Addition } from '../../services/collections/arrange.js';
import { addedEdges } from '../../services/collections/members.js';
import { edgeOf, type Edge } from '../../services/listing.js';
import type { BoardOrder, CollectionOrder } from '../../store/lists/orders.js';
import type { Board, Collection } from '../../store/model.js';
import { BoardOrderEnum } from '../board/inputs.js';
import {
  BoardConnection,
  CreateBoardPayload,
  ForkBoardPayload,
  type BoardPayload,
} from '../board/types.js';
import { CollectionOrderEnum } from '../collection/inputs.js';
import {
  AddBoardsToCollectionPayload,
  CollectionConnection,
  CreateCollectionPayload,
  ForkCollectionPayload,
  type CollectionPayload,
} from '../collection/types.js';
import type { Context } from '../context.js';
import { LazyList } from '../execution/long-lists.js';
import { listCost } from '../execution/selection-cost.js';

const ORDER_BY = { nullable: true, defaultValue: 'NEWEST', description: 'The order of the list.' };

function boardEdgeResolver(payload: ClassType): ClassType {
  @Resolver(() => payload)
  class BoardEdgeResolver {
    @FieldResolver(() => BoardConnection.edge, {
      complexity: PRICES.entry,
      description: 'The board, with the cursor that `boards` gives it.',
    })
    boardEdge(
      @Root() { board }: BoardPayload,
      @Arg('orderBy', () => BoardOrderEnum, ORDER_BY) order: BoardOrder | null,
    ): Edge<Board> {
      return edgeOf(board, order ?? 'NEWEST');
    }
  }
  return BoardEdgeResolver;
}

function collectionEdgeResolver(payload: ClassType): ClassType {
  @Resolver(() => payload)
  class CollectionEdgeResolver {
    @FieldResolver(() => CollectionConnection.edge, {
      complexity: PRICES.entry,
      description: 'The collection, with the cursor that `collections` gives it.',
    })
    collectionEdge(
      @Root() { collection }: CollectionPayload,
      @Arg('orderBy', () => CollectionOrderEnum, ORDER_BY) order: CollectionOrder | null,
    ): Edge<Collection> {
      return edgeOf(collection, order ?? 'NEWEST');
    }
  }
  return CollectionEdgeResolver;
}

@Resolver(() => AddBoardsToCollectionPayload)
class AddedEdgesResolver {
  @FieldResolver(() => [BoardConnection.edge], {
    complexity: PRICES.list,
    description:
      'The boards that were not in it before, with the cursors that its `boards` gives them.',
  })
  async addedEdges(
    @Root() addition: Addition,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<LazyList<Edge<Board>>> {
    // Charged here, before as many as 20,000 boards are loaded.
    context.budget.spend(listCost(info, addition.count));
    const edges = await addedEdges(context, addition);
    return new LazyList(edges.length, () => edges, 0);
  }
}

export const edgeResolvers = [
  boardEdgeResolver(CreateBoardPayload),
  boardEdgeResolver(ForkBoardPayload),
  collectionEdgeResolver(CreateCollectionPayload),
  collectionEdgeResolver(ForkCollectionPayload),
  AddedEdgesResolver,
];
