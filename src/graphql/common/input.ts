import { Arg, Mutation, UseMiddleware, type ClassType, type MiddlewareFn } from 'type-graphql';
import { rethrowAt } from '../../common/refusal.js';
import { PRICES } from '../../limits/prices.js';
import { pauseBeforeLargeLayout } from '../execution/large-input.js';

const placeProblemsInInput: MiddlewareFn = (_data, next) => next().catch(rethrowAt(['input']));

/** Every mutation takes one `input`, and has a nullable payload so that it can fail by itself. */
export function InputMutation(
  payload: ClassType,
  description: string,
  complexity: number = PRICES.write,
): MethodDecorator {
  return (...method) => {
    Mutation(() => payload, { description, nullable: true, complexity })(...method);
    UseMiddleware(placeProblemsInInput, pauseBeforeLargeLayout)(...method);
  };
}

export function Input(type: ClassType, description: string): ReturnType<typeof Arg> {
  return Arg('input', () => type, { description });
}
