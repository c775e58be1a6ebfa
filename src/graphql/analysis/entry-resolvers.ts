import { assertObjectType, getNamedType, type GraphQLResolveInfo } from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields.js';
import { FieldResolver, Float, Resolver, Root } from 'type-graphql';
import { TOO_LARGE } from '../../engine/analysis/analyze.js';
import type { Caller } from '../../services/caller.js';
import type { Playable } from '../../services/play/compute.js';
import { figureOf } from '../../services/play/figures.js';
import { limitExceeded } from '../../common/refusal.js';
import { FIELD_COST } from '../../limits/prices.js';
import { JumpAnalysisType, SquareAnalysisType } from './types.js';

const COLUMN_NAMES = [
  'expectedUses',
  'turnsAddedIfRemoved',
  'expectedVisits',
  'expectedRollsLeft',
] as const;
type ColumnName = (typeof COLUMN_NAMES)[number];
type Column = readonly (number | null | typeof TOO_LARGE)[];

/**
 * A figure comes for all jumps or squares at once. It is loaded before their list is sent, since
 * thousands of entries that waited for it would all go on in one stretch.
 */
export class Columns {
  private readonly loaded = new Map<ColumnName, Column | Error>();
  private readonly overflows: Partial<Record<ColumnName, Error>> = {};

  /** Those that are selected of the list in `info`. */
  async load(caller: Caller, playable: Playable, info: GraphQLResolveInfo): Promise<void> {
    const { schema, fragments, variableValues, returnType, fieldNodes } = info;
    const type = assertObjectType(getNamedType(returnType));
    const fields = collectSubfields(schema, fragments, variableValues, type, fieldNodes);
    const selected = new Set([...fields.values()].map(([field]) => field!.name.value));
    for (const name of COLUMN_NAMES.filter((column) => selected.has(column))) {
      this.loaded.set(name, await figureOf(caller, playable, name).catch((error: Error) => error));
    }
  }

  cell(name: ColumnName, index: number): number | null {
    const column = this.loaded.get(name)!;
    if (column instanceof Error) throw column;
    const value = column[index] as Column[number];
    if (value !== TOO_LARGE) return value;
    // Made once, since a stack trace takes far longer than a cell.
    throw (this.overflows[name] ??= limitExceeded(
      `${name} is past the largest Float, about 1.8e308.`,
    ));
  }
}

export interface Entry {
  readonly columns: Columns;
  readonly index: number;
}

const entry = { nullable: true, complexity: FIELD_COST.entry };

@Resolver(() => JumpAnalysisType)
export class JumpAnalysisResolver {
  @FieldResolver(() => Float, {
    ...entry,
    description: 'How often a game takes it, on average. Null when infinite.',
  })
  expectedUses(@Root() { columns, index }: Entry): number | null {
    return columns.cell('expectedUses', index);
  }

  @FieldResolver(() => Float, {
    ...entry,
    description:
      'How many turns longer the mean game gets without it; negative when it gets shorter. Null when either mean is infinite.',
  })
  turnsAddedIfRemoved(@Root() { columns, index }: Entry): number | null {
    return columns.cell('turnsAddedIfRemoved', index);
  }
}

@Resolver(() => SquareAnalysisType)
export class SquareAnalysisResolver {
  @FieldResolver(() => Float, {
    ...entry,
    description: 'How many rolls a game makes from here, on average. Null when infinite.',
  })
  expectedVisits(@Root() { columns, index }: Entry): number | null {
    return columns.cell('expectedVisits', index);
  }

  @FieldResolver(() => Float, {
    ...entry,
    description: 'The mean number of rolls from here to the finish. Null when infinite.',
  })
  expectedRollsLeft(@Root() { columns, index }: Entry): number | null {
    return columns.cell('expectedRollsLeft', index);
  }
}
