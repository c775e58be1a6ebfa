import { lexicographicSortSchema, printSchema } from 'graphql';
import { schema } from '../src/graphql/schema.js';

export function schemaText(): string {
  const header = '# Generated from src/graphql by `npm run schema`. Do not edit.';
  return `${header}\n\n${printSchema(lexicographicSortSchema(schema))}\n`;
}
