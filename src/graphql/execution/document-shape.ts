// Checks that come before parsing and before validation, since both can be made slow by a small text.
import { GraphQLError, Kind, Lexer, Source, TokenKind } from 'graphql';
import type { DocumentNode, FragmentDefinitionNode, SelectionSetNode } from 'graphql';
import { checkLimit, limitExceeded } from '../../common/refusal.js';
import { fragmentsOf } from './operation-cost.js';
import { MAX_NAME_LENGTH } from './variable-cost.js';

const DOCUMENT_LIMITS = {
  characters: 1_000_000,
  tokens: 50_000,
  brackets: 64,
  operations: 100,
  depth: 20,
  aliases: 1_000,
  selections: 10_000,
  mergeWork: 500_000,
} as const;

/** Refuses a text past a limit. Syntax errors are left for the parser to report. */
export function checkText(text: string): void {
  if (text.length > DOCUMENT_LIMITS.characters) {
    throw limitExceeded(
      'The operation is past the limit of 1,000,000 characters; send large values as variables.',
    );
  }
  try {
    checkTokens(text);
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
  }
}

function checkTokens(text: string): void {
  const lexer = new Lexer(new Source(text));
  let open = 0;
  for (let count = 1; lexer.advance().kind !== TokenKind.EOF; count++) {
    const { kind, value } = lexer.token;
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) open++;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) open--;
    if (kind === TokenKind.NAME) checkLimit('The length of a name', value.length, MAX_NAME_LENGTH);
    checkLimit("The depth of the operation's brackets", open, DOCUMENT_LIMITS.brackets);
    if (count > DOCUMENT_LIMITS.tokens) {
      throw limitExceeded(
        'The operation is past the limit of 50,000 tokens; send large values as variables.',
      );
    }
  }
}

/** All the selections that merge into one object of the reply. */
interface Merged {
  repeats: number;
  fragments: number;
  readonly fields: Map<string, Merged>;
}

const newMerged = (): Merged => ({ repeats: 0, fragments: 0, fields: new Map() });

/**
 * Refuses a document past a limit, and else returns how many selections it has with its fragments
 * expanded. It stops at the first limit, so it is itself bounded.
 */
export function checkSelections(document: DocumentNode): number {
  const fragments = fragmentsOf(document);
  const reached = new Set<FragmentDefinitionNode>();
  const expanding = new Set<FragmentDefinitionNode>();
  const total = { aliases: 0, selections: 0, mergeWork: 0 };

  const walk = (
    { selections }: SelectionSetNode,
    merged: Merged,
    depth: number,
    nesting: number,
  ): void => {
    checkLimit('The depth of the operation', depth, DOCUMENT_LIMITS.depth);
    checkLimit('The depth of nested fragments', nesting, DOCUMENT_LIMITS.brackets);
    for (const selection of selections) {
      checkLimit(
        'The number of selections, with fragments expanded,',
        ++total.selections,
        DOCUMENT_LIMITS.selections,
      );
      // Validation compares each selection with every fragment and every namesake beside it.
      total.mergeWork += merged.fragments;
      if (selection.kind === Kind.FIELD) {
        if (selection.alias)
          checkLimit('The number of aliases', ++total.aliases, DOCUMENT_LIMITS.aliases);
        const key = (selection.alias ?? selection.name).value;
        const field = merged.fields.get(key) ?? newMerged();
        merged.fields.set(key, field);
        const argumentsLength =
          (selection.arguments?.at(-1)?.loc?.end ?? 0) -
          (selection.arguments?.[0]?.loc?.start ?? 0);
        total.mergeWork += field.repeats++ * (1 + argumentsLength) * (1 + nesting);
        if (selection.selectionSet) walk(selection.selectionSet, field, depth + 1, nesting);
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, merged, depth, nesting + 1);
      } else {
        // An unknown fragment, or one that spreads itself, is for validation to report.
        const fragment = fragments[selection.name.value];
        merged.fragments++;
        if (fragment && !expanding.has(fragment)) {
          reached.add(fragment);
          expanding.add(fragment);
          walk(fragment.selectionSet, merged, depth, nesting + 1);
          expanding.delete(fragment);
        }
      }
      checkLimit('The work of merging repeated fields', total.mergeWork, DOCUMENT_LIMITS.mergeWork);
    }
  };

  const operations = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  checkLimit('The number of operations', operations.length, DOCUMENT_LIMITS.operations);
  for (const operation of operations) walk(operation.selectionSet, newMerged(), 1, 0);
  for (const node of document.definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION && !reached.has(node))
      walk(node.selectionSet, newMerged(), 1, 0);
  }
  return total.selections;
}
