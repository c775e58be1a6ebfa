// `npm run schema`: writes schema.graphql from the TypeGraphQL classes.
import { writeFileSync } from 'node:fs';
import { schemaText } from './schema-text.js';

writeFileSync('schema.graphql', schemaText());
