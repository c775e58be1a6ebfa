import {
  getNamedType,
  Kind,
  typeFromAST,
  valueFromASTUntyped,
  type DocumentNode,
  type FragmentDefinitionNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { selectionCost } from './selection-cost.js';
import { variableCost } from './variable-cost.js';

export function fragmentsOf(document: DocumentNode): Record<string, FragmentDefinitionNode> {
  const fragments = Object.create(null) as Record<string, FragmentDefinitionNode>;
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition;
  }
  return fragments;
}

/** As much of a valid operation's cost as its text and variables tell, before any of it runs. */
export function operationCost(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown> = {},
): number {
  const variableValues = Object.create(null) as Record<string, unknown>;
  const variableCosts = new Map<string, number>();
  for (const { variable, type, defaultValue } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    const value = Object.hasOwn(given, name)
      ? given[name]
      : defaultValue && valueFromASTUntyped(defaultValue);
    variableValues[name] = value;
    variableCosts.set(name, variableCost(value, getNamedType(typeFromAST(schema, type))));
  }
  const root = schema.getRootType(operation.operation);
  const scope = { schema, fragments: fragmentsOf(document), variableValues, variableCosts };
  return root ? selectionCost(scope, operation.selectionSet, root) : 0;
}
