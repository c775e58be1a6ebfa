import { isEnumType, isInputObjectType, isListType, isNonNullType, typeFromAST } from 'graphql';
import type { GraphQLSchema, GraphQLType, OperationDefinitionNode } from 'graphql';

type Check = (value: unknown) => boolean;

const SCALAR_CHECKS: Record<string, Check> = {
  Int: (value) => typeof value === 'number' && value === (value | 0),
  Float: Number.isFinite,
  String: (value) => typeof value === 'string',
  ID: (value) => typeof value === 'string',
  Boolean: (value) => typeof value === 'boolean',
};

/**
 * Tells whether variables are valid just as they stand, with nothing to coerce. graphql-jit's own
 * check is laxer than graphql-js's and unbounded in its errors, and graphql-js's is slow on a grid.
 */
export function plainVariablesCheck(
  schema: GraphQLSchema,
  { variableDefinitions = [] }: OperationDefinitionNode,
): (variables: Record<string, unknown>) => boolean {
  const checks = variableDefinitions.map(({ variable, type, defaultValue }): [string, Check] => {
    const check = checkFor(typeFromAST(schema, type)!);
    // One with a default may stand where null is not allowed, which only graphql-js notices.
    return [variable.name.value, (value) => check(value) && !(defaultValue && value === null)];
  });
  return (variables) => checks.every(([name, check]) => check(variables[name]));
}

/** No input type of the schema holds itself, so this ends. */
function checkFor(type: GraphQLType): Check {
  if (isNonNullType(type)) return checkNonNull(type.ofType);
  const check = checkNonNull(type);
  return (value) => value == null || check(value);
}

function checkNonNull(type: GraphQLType): Check {
  if (isListType(type)) {
    const checkItem = checkFor(type.ofType);
    return (value) => Array.isArray(value) && value.every(checkItem);
  }
  if (isEnumType(type)) return (value) => typeof value === 'string' && type.getValue(value) != null;
  if (!isInputObjectType(type)) return SCALAR_CHECKS[String(type)] ?? (() => false);

  const fields = type.getFields();
  const checks = Object.values(fields).map((field): [string, Check] => [
    field.name,
    checkFor(field.type),
  ]);
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.keys(value).every((name) => name in fields) &&
    checks.every(([name, check]) => check((value as Record<string, unknown>)[name]));
}
