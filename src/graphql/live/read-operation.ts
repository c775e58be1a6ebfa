// For a socket, what Apollo does for HTTP: from a text to a valid operation.
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  type DocumentNode,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { badInput } from '../../common/refusal.js';
import { checkText } from '../execution/document-shape.js';
import { faultsOf, keepDocument, keptDocument } from '../execution/documents.js';
import type { Operation } from '../execution/operation.js';

/** Called for each run: a parsed document is large, so a subscription keeps only its text. */
export function readOperation({ query, operationName, variables }: SubscribePayload): Operation {
  const document = keptDocument(query) ?? readDocument(query);
  const [fault] = faultsOf(document);
  if (fault) throw fault;
  const operation = getOperationAST(document, operationName);
  if (!operation) throw badInput([], 'operationName must name one operation of the document.');
  if (operation.operation === OperationTypeNode.MUTATION) {
    throw badInput([], 'A WebSocket takes subscriptions and queries; send a mutation by POST.');
  }
  return { source: query, document, operation, variables: variables ?? undefined };
}

function readDocument(text: string): DocumentNode {
  checkText(text);
  try {
    const document = parse(text);
    keepDocument(document);
    return document;
  } catch (error) {
    if (error instanceof GraphQLError) error.extensions.code = 'GRAPHQL_PARSE_FAILED';
    throw error;
  }
}
