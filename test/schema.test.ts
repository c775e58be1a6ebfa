import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges, findDangerousChanges, validateSchema } from 'graphql';
import { expect, it } from 'vitest';
import { schemaText } from '../scripts/schema-text.js';
import { schema } from '../src/graphql/schema.js';

it('is valid, and schema.graphql is up to date (npm run schema)', () => {
  expect(validateSchema(schema)).toEqual([]);
  expect(readFileSync('schema.graphql', 'utf8').replaceAll('\r\n', '\n')).toBe(schemaText());
});

it('breaks no program that was written against the released schema', () => {
  const released = buildSchema(readFileSync('test/fixtures/released/schema.graphql', 'utf8'));
  const current = buildSchema(schemaText());
  const changedDefaults = findDangerousChanges(released, current).filter(
    ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
  );
  expect([...findBreakingChanges(released, current), ...changedDefaults]).toEqual([]);
});

it('describes every type, field, argument and enum value', () => {
  const undescribed = [];
  const check = (name, { description }) => description || undescribed.push(name);
  for (const type of Object.values(schema.getTypeMap()).filter(
    ({ name }) => !name.startsWith('__'),
  )) {
    check(type.name, type);
    for (const member of type.getValues?.() ?? Object.values(type.getFields?.() ?? {})) {
      check(`${type.name}.${member.name}`, member);
      for (const argument of member.args ?? [])
        check(`${type.name}.${member.name}(${argument.name})`, argument);
    }
  }
  expect(undescribed).toEqual([]);
});
