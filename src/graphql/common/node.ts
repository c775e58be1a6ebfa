import { Field, ID, InterfaceType } from 'type-graphql';
import { isId } from '../../library/ids.js';

export function nodeTypeName({ id }: { id: string }): string {
  if (isId('board', id)) return 'Board';
  return isId('collection', id) ? 'Collection' : 'User';
}

@InterfaceType('Node', {
  description: 'Something that `node` can find again by its id.',
  resolveType: nodeTypeName,
})
export abstract class NodeType {
  @Field(() => ID, { description: 'Opaque, and unique across all types.', complexity: 4 })
  id!: string;
}
