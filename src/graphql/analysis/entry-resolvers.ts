import { FieldResolver, Float, Resolver, Root } from 'type-graphql';
import { TOO_LARGE } from '../../analysis/analyze.js';
import type { Caller } from '../../library/caller.js';
import type { Playable } from '../../library/play/compute.js';
import { figureOf } from '../../library/play/figures.js';
import { limitExceeded } from '../../puzzle/refusal.js';
import { FIELD_COST } from '../limits/field-costs.js';
import { JumpAnalysisType, SquareAnalysisType } from './types.js';

type ColumnName = 'expectedUses' | 'turnsAddedIfRemoved' | 'expectedVisits' | 'expectedRollsLeft';
type Column = readonly (number | null | typeof TOO_LARGE)[];

/** A figure comes for all jumps or squares at once, so the entries of a list share each request. */
export class Columns {
  private readonly asked: Partial<Record<ColumnName, Promise<Column>>> = {};

  constructor(
    private readonly caller: Caller,
    private readonly playable: Playable,
  ) {}

  async cell(name: ColumnName, index: number): Promise<number | null> {
    const value = (await (this.asked[name] ??= figureOf(this.caller, this.playable, name)))[index]!;
    if (value === TOO_LARGE)
      throw limitExceeded(`${name} is past the largest Float, about 1.8e308.`);
    return value;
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
  expectedUses(@Root() { columns, index }: Entry): Promise<number | null> {
    return columns.cell('expectedUses', index);
  }

  @FieldResolver(() => Float, {
    ...entry,
    description:
      'How many turns longer the mean game gets without it; negative when it gets shorter. Null when either mean is infinite.',
  })
  turnsAddedIfRemoved(@Root() { columns, index }: Entry): Promise<number | null> {
    return columns.cell('turnsAddedIfRemoved', index);
  }
}

@Resolver(() => SquareAnalysisType)
export class SquareAnalysisResolver {
  @FieldResolver(() => Float, {
    ...entry,
    description: 'How many rolls a game makes from here, on average. Null when infinite.',
  })
  expectedVisits(@Root() { columns, index }: Entry): Promise<number | null> {
    return columns.cell('expectedVisits', index);
  }

  @FieldResolver(() => Float, {
    ...entry,
    description: 'The mean number of rolls from here to the finish. Null when infinite.',
  })
  expectedRollsLeft(@Root() { columns, index }: Entry): Promise<number | null> {
    return columns.cell('expectedRollsLeft', index);
  }
}
