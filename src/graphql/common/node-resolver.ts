import { Arg, Ctx, ID, Query, Resolver } from 'type-graphql';
import { findAccount } from '../../services/accounts/accounts.js';
import { findBoard } from '../../services/boards/find.js';
import { findCollection } from '../../services/collections/collections.js';
import { isId } from '../../services/ids.js';
import { MAX_PAGE_SIZE } from '../../services/lists/page.js';
import { checkLimit } from '../../common/refusal.js';
import type { Context } from '../context.js';
import { FIELD_COST } from '../../limits/prices.js';
import { NodeType } from './node.js';

@Resolver()
export class NodeResolver {
  @Query(() => NodeType, {
    nullable: true,
    complexity: FIELD_COST.lookUp,
    description: 'A board, a collection or a user. Null when it is missing or private.',
  })
  node(
    @Arg('id', () => ID, { description: 'Its id.' }) id: string,
    @Ctx() context: Context,
  ): Promise<NodeType | null> {
    if (isId('board', id)) return findBoard(context, id);
    return isId('collection', id) ? findCollection(context, id) : findAccount(context, id);
  }

  @Query(() => [NodeType], {
    nullable: 'items',
    description: '`node` for each id, in the order given.',
  })
  nodes(
    @Arg('ids', () => [ID], { description: 'Up to 100 ids.' }) ids: string[],
    @Ctx() context: Context,
  ): Promise<(NodeType | null)[]> {
    checkLimit('The number of ids', ids.length, MAX_PAGE_SIZE);
    context.budget.spend(ids.length * FIELD_COST.lookUp);
    return Promise.all(ids.map((id) => this.node(id, context)));
  }
}
