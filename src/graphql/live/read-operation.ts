// For a socket, what Apollo does for HTTP: from a text to a valid operation.
import { createHash } from 'node:crypto';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  validate,
  type DocumentNode,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { LRUCache } from 'lru-cache';
import { badInput } from '../../common/refusal.js';
import { checkDocumentShape } from '../execution/document-shape.js';
import type { Operation } from '../execution/operation.js';
import { schema } from '../schema.js';

/** A parsed document takes up to 200 bytes a character, so subscriptions keep only their text. */
const documents = new LRUCache<string, DocumentNode>({
  maxSize: 100_000,
  sizeCalculation: (_document, text) => text.length + 20,
});

export function readOperation({ query, operationName, variables }: SubscribePayload): Operation {
  const document = documents.get(query) ?? readDocument(query);
  const operation = getOperationAST(document, operationName);
  if (!operation) throw badInput([], 'operationName must name one operation of the document.');
  if (operation.operation === OperationTypeNode.MUTATION) {
    throw badInput([], 'A WebSocket takes subscriptions and queries; send a mutation by POST.');
  }
  const queryHash = createHash('sha256').update(query).digest('hex');
  return { queryHash, source: query, document, operation, variables: variables ?? undefined };
}

function readDocument(text: string): DocumentNode {
  checkDocumentShape(text);
  let code = 'GRAPHQL_PARSE_FAILED';
  try {
    const document = parse(text);
    code = 'GRAPHQL_VALIDATION_FAILED';
    const [problem] = validate(schema, document, undefined, { maxErrors: 1 });
    if (problem) throw problem;
    documents.set(text, document);
    return document;
  } catch (error) {
    if (error instanceof GraphQLError) error.extensions.code = code;
    throw error;
  }
}
