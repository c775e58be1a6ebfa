import type { DocumentNode, OperationDefinitionNode } from 'graphql';

/** One operation of a valid document, with its variables as they were sent. */
export interface Operation {
  readonly source: string;
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly variables?: Record<string, unknown>;
}
