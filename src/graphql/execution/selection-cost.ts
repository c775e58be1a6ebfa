import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { PRICES } from '../../limits/prices.js';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../../services/listing.js';

export interface CostScope {
  readonly schema: GraphQLSchema;
  readonly fragments: Readonly<Record<string, FragmentDefinitionNode>>;
  readonly variableValues: Readonly<Record<string, unknown>>;
  /** What each use of a variable costs. */
  readonly variableCosts?: ReadonlyMap<string, number>;
}

/** About the lengths of introspection's lists, which take no `first`. */
const INTROSPECTION_LISTS: Record<string, number> = { types: 100, fields: 5, inputFields: 2 };

/**
 * The cost of resolving a selection once. Pages count at their full size. A list whose length
 * depends on a board counts as one item here, and `listCost` gives the rest once it is known.
 */
export function selectionCost(
  scope: CostScope,
  { selections }: SelectionSetNode,
  parent: GraphQLNamedType,
  pageSize?: number,
): number {
  let cost = 0;
  for (const selection of selections) {
    if (selection.kind === Kind.FIELD) {
      cost += fieldCost(scope, selection, parent, pageSize);
      continue;
    }
    const fragment =
      selection.kind === Kind.FRAGMENT_SPREAD ? scope.fragments[selection.name.value]! : selection;
    const type = fragment.typeCondition
      ? scope.schema.getType(fragment.typeCondition.name.value)!
      : parent;
    cost += selectionCost(scope, fragment.selectionSet, type, pageSize);
  }
  return cost;
}

function fieldCost(
  scope: CostScope,
  node: FieldNode,
  parent: GraphQLNamedType,
  pageSize?: number,
): number {
  const field = fieldOf(parent, node.name.value);
  let cost = (field?.extensions.complexity as number | undefined) ?? plainCost(parent, node);
  cost += Math.floor((node.alias?.value.length ?? 0) * PRICES.characterSent);
  for (const argument of node.arguments ?? []) cost += valueCost(scope, argument.value);
  if (!field || !node.selectionSet) return cost;

  const isPaged = field.args.some((argument) => argument.name === 'first');
  const each = selectionCost(
    scope,
    node.selectionSet,
    getNamedType(field.type),
    isPaged ? pageSizeOf(scope, node) : undefined,
  );
  return cost + each * itemCount(scope, node, parent, pageSize);
}

/** Introspection's own fields carry no cost, and its descriptions are whole sentences. */
function plainCost(parent: GraphQLNamedType, { name }: FieldNode): number {
  return parent.name.startsWith('__') && name.value === 'description' ? PRICES.name : PRICES.field;
}

function fieldOf(
  parent: GraphQLNamedType,
  name: string,
): GraphQLField<unknown, unknown> | undefined {
  if (name === SchemaMetaFieldDef.name) return SchemaMetaFieldDef;
  if (name === TypeMetaFieldDef.name) return TypeMetaFieldDef;
  return isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
}

function itemCount(
  scope: CostScope,
  node: FieldNode,
  parent: GraphQLNamedType,
  pageSize?: number,
): number {
  const name = node.name.value;
  if (parent.name.startsWith('__')) return INTROSPECTION_LISTS[name] ?? 1;
  if (name !== 'nodes' && name !== 'edges') return 1;
  if (pageSize !== undefined) return pageSize;
  const ids = argumentOf(scope, node, 'ids');
  return Array.isArray(ids) ? Math.min(ids.length, MAX_PAGE_SIZE) : 1;
}

/** A size out of range counts as the nearest in range, so that its own refusal is the one given. */
function pageSizeOf(scope: CostScope, node: FieldNode): number {
  const size = argumentOf(scope, node, 'last') ?? argumentOf(scope, node, 'first');
  return typeof size === 'number' ? Math.min(Math.max(size, 0), MAX_PAGE_SIZE) : DEFAULT_PAGE_SIZE;
}

function argumentOf(scope: CostScope, node: FieldNode, name: string): unknown {
  const value = node.arguments?.find((argument) => argument.name.value === name)?.value;
  if (value?.kind === Kind.VARIABLE) return scope.variableValues[value.name.value];
  if (value?.kind === Kind.LIST) return value.values;
  return value?.kind === Kind.INT ? Number(value.value) : undefined;
}

/** An argument is copied each time that its field is resolved. */
function valueCost(scope: CostScope, value: ValueNode): number {
  switch (value.kind) {
    case Kind.VARIABLE:
      return scope.variableCosts?.get(value.name.value) ?? 0;
    case Kind.LIST:
      return value.values.reduce((sum, item) => sum + valueCost(scope, item), PRICES.inputScalar);
    case Kind.OBJECT:
      return value.fields.reduce<number>(
        (sum, field) => sum + valueCost(scope, field.value),
        PRICES.inputObject,
      );
    case Kind.STRING:
      return PRICES.inputScalar + value.value.length * PRICES.inputCharacter;
    default:
      return PRICES.inputScalar;
  }
}

/** The cost of a list of `length` items, and of all that is selected of them. */
export function listCost(info: GraphQLResolveInfo, length: number): number {
  if (length === 0) return 0;
  const type = getNamedType(info.returnType);
  let each = 1;
  for (const { selectionSet } of info.fieldNodes) {
    if (selectionSet) each += PRICES.field + selectionCost(info, selectionSet, type);
  }
  return length * each;
}
