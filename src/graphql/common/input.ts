import { Arg, Mutation, UseMiddleware, type ClassType, type MiddlewareFn } from 'type-graphql';
import { rethrowAt } from '../../common/refusal.js';
import { FIELD_COST } from '../../limits/prices.js';
import { largeLayoutInTurn } from '../execution/turns.js';

const placeProblemsInInput: MiddlewareFn = (_data, next) => next().catch(rethrowAt(['input']));

/** Every mutation takes one `input`, and has a nullable payload so that it can fail by itself. */
export function InputMutation(payload: ClassType, description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => payload, { description, nullable: true, complexity: FIELD_COST.write })(
      target,
      name,
      descriptor,
    );
    UseMiddleware(placeProblemsInInput, largeLayoutInTurn)(target, name, descriptor);
  };
}

export function Input(type: ClassType, description: string): ReturnType<typeof Arg> {
  return Arg('input', () => type, { description });
}
