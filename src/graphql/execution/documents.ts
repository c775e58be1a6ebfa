// Parsed documents, shared by Apollo and the sockets. Each is parsed once and checked once.
import type { DocumentStore } from '@apollo/server';
import { GraphQLError, validate, visit, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../schema.js';
import { checkSelections } from './document-shape.js';

/**
 * By text, and by Apollo's key. They are sized by their texts: a document keeps its text alive, and
 * takes up to 200 bytes for each character. Apollo's own store counts only the syntax tree.
 */
const documents = new LRUCache<string, DocumentNode>({ maxSize: 400_000 });
const valid = new WeakSet<DocumentNode>();

const isLong = (text: string): boolean =>
  text.length > 50_000 || text.split(/\r\n?|\n/).length > 500;

export function keepDocument(document: DocumentNode, apolloKey?: string): void {
  const text = document.loc!.source.body;
  if (isLong(text)) return;
  const size = text.length + 20;
  documents.set(text, document, { size });
  if (apolloKey) documents.set(apolloKey, document, { size });
}

export const documentStore: DocumentStore = {
  get(key) {
    const document = documents.get(key);
    // Only while it is kept by its text too, so that Apollo puts it back under both.
    return Promise.resolve(document && keptDocument(document.loc!.source.body));
  },
  set: (key, document) => Promise.resolve(keepDocument(document, key)),
  delete: (key) => Promise.resolve(documents.delete(key)),
};

export function keptDocument(text: string): DocumentNode | undefined {
  const document = documents.get(text);
  // A client could send one of Apollo's keys as its text.
  return document?.loc!.source.body === text ? document : undefined;
}

/** Empty for a document that may run. The limits come first, since validation can be made slow. */
export function faultsOf(document: DocumentNode): readonly GraphQLError[] {
  if (valid.has(document)) return [];
  try {
    checkSelections(document);
  } catch (error) {
    return [new GraphQLError((error as Error).message, { originalError: error as Error })];
  }
  // Each error finds its line by reading the text, which a long one would make slow.
  if (isLong(document.loc!.source.body))
    visit(document, { enter: (node) => void Reflect.deleteProperty(node, 'loc') });
  const faults = validate(schema, document);
  for (const fault of faults) fault.extensions.code = 'GRAPHQL_VALIDATION_FAILED';
  if (faults.length === 0) valid.add(document);
  return faults;
}
