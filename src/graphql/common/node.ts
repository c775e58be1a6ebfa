import { Field, ID, InterfaceType } from 'type-graphql';

@InterfaceType('Node', {
  description: 'Something that `node` can find again by its id.',
})
export abstract class NodeType {
  @Field(() => ID, { description: 'Opaque, and unique across all types.', complexity: 4 })
  id!: string;
}
