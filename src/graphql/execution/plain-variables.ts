import {
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  Kind,
  typeFromAST,
  visit,
} from 'graphql';
import type { GraphQLSchema, GraphQLType } from 'graphql';
import type { Operation } from './operation.js';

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
  { document, operation: { variableDefinitions = [] } }: Operation,
): (variables: Record<string, unknown>) => boolean {
  const inLiterals = new Set<string>();
  visit(document, {
    ObjectField: ({ value }) =>
      void (value.kind === Kind.VARIABLE && inLiterals.add(value.name.value)),
    ListValue({ values }) {
      for (const value of values)
        if (value.kind === Kind.VARIABLE) inLiterals.add(value.name.value);
    },
  });
  const checks = variableDefinitions.map(({ variable, type, defaultValue }): [string, Check] => {
    const name = variable.name.value;
    const check = checkFor(typeFromAST(schema, type)!);
    // graphql-jit lets null replace a default where null is not allowed, and it does not leave
    // out a field of an object whose variable is missing.
    const isMisread: Check = (value) =>
      defaultValue ? value === null : value === undefined && inLiterals.has(name);
    return [name, (value) => check(value) && !isMisread(value)];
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
