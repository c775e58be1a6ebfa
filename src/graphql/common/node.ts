import { Field, ID, InterfaceType } from 'type-graphql';
import { PRICES } from '../../limits/prices.js';

@InterfaceType('Node', {
  description: 'Something that `node` can find again by its id.',
})
export abstract class NodeType {
  @Field(() => ID, {
    description: 'Opaque, and unique across all types.',
    complexity: PRICES.shortText,
  })
  id!: string;
}
