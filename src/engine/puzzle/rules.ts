import { LIMITS } from './limits.js';
import { badInput, checkLimit, type InputPath } from '../../common/refusal.js';
import { countOf } from '../../common/wording.js';

export const STARTS = ['FIRST_SQUARE', 'OFF_BOARD'] as const;
export const OVERSHOOTS = ['STAY', 'BOUNCE', 'WIN'] as const;
export type Start = (typeof STARTS)[number];
export type Overshoot = (typeof OVERSHOOTS)[number];

export interface Rules {
  readonly start: Start;
  readonly overshoot: Overshoot;
  readonly chainJumps: boolean;
  readonly dice: number;
  readonly faces: number;
  /** One per face, scaled so that the largest is 1. Null for a fair die. */
  readonly weights: readonly number[] | null;
  readonly rollAgainOnHighest: boolean;
}

/** A rule left out is inherited; a null one is LeetCode 909's. */
export type RulesInput = { readonly [Name in keyof Rules]?: Rules[Name] | null };

/** LeetCode 909's. The hash lists rules in this order, so a new rule goes last. */
export const DEFAULT_RULES: Rules = Object.freeze({
  start: 'FIRST_SQUARE',
  overshoot: 'STAY',
  chainJumps: false,
  dice: 1,
  faces: 6,
  weights: null,
  rollAgainOnHighest: false,
});

const SMALLEST_WEIGHT = 1e-9;
const MAX_ROLL_AGAIN_CHANCE = 0.99;

/** Checks `input` and fills what it leaves out from `base`. */
export function resolveRules(input?: RulesInput | null, base: Rules = DEFAULT_RULES): Rules {
  if (!input) return base;
  const pick = <Name extends keyof Rules>(name: Name): Rules[Name] =>
    input[name] === undefined ? base[name] : (input[name] ?? DEFAULT_RULES[name]);

  const faces = input.weights && input.faces === undefined ? input.weights.length : pick('faces');
  const weights = input.faces !== undefined && input.weights === undefined ? null : pick('weights');
  if (weights?.length === 0) {
    throw badInput(['rules', 'weights'], 'weights is empty; give one weight for each face.');
  }
  const rules: Rules = {
    start: checkChoice('start', pick('start'), STARTS),
    overshoot: checkChoice('overshoot', pick('overshoot'), OVERSHOOTS),
    chainJumps: checkChoice('chainJumps', pick('chainJumps'), [true, false]),
    dice: checkCount(['rules', 'dice'], pick('dice'), LIMITS.dice),
    faces: checkCount(['rules', 'faces'], faces, LIMITS.faces),
    weights: weights && scaleWeights(weights, faces),
    rollAgainOnHighest: checkChoice('rollAgainOnHighest', pick('rollAgainOnHighest'), [
      true,
      false,
    ]),
  };
  if (rules.rollAgainOnHighest) checkTurnsEnd(rules);
  return rules;
}

/** Only the rules that differ from LeetCode 909's: the form that is hashed, stored and exported. */
export function changedRules(rules: Rules): Partial<Rules> {
  const names = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
  const changed = names.filter((name) => rules[name] !== DEFAULT_RULES[name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

/** A whole number from 1 to `limit`, named by the end of its path. */
export function checkCount(path: InputPath, value: number, limit: number): number {
  const name = String(path.at(-1));
  if (!Number.isInteger(value) || value < 1) {
    throw badInput(path, `${name} is ${value}; it must be a whole number of at least 1.`);
  }
  checkLimit(`The number of ${name}`, value, limit);
  return value;
}

function checkChoice<T extends string | boolean>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  const message = `${name} is ${JSON.stringify(value)}; it must be one of ${choices.join(', ')}.`;
  throw badInput(['rules', name], message);
}

function scaleWeights(weights: readonly number[], faces: number): number[] | null {
  const path = ['rules', 'weights'];
  if (weights.length !== faces) {
    const found = `${countOf(weights.length, 'weight')} for ${countOf(faces, 'face')}`;
    throw badInput(path, `Found ${found}; give one weight for each face.`);
  }
  weights.forEach((weight, index) => {
    if (Number.isFinite(weight) && weight >= 0) return;
    const message = `Face ${index + 1} has weight ${weight}; a weight must be 0 or more.`;
    throw badInput([...path, index], message);
  });
  const largest = Math.max(...weights);
  if (largest === 0) throw badInput(path, 'Every weight is 0; at least one must be above 0.');

  const scaled = weights.map((weight, index) => {
    const ratio = Number((weight / largest).toPrecision(12));
    if (weight === 0 || ratio >= SMALLEST_WEIGHT) return ratio;
    const message = `Face ${index + 1} has weight ${weight}, under ${SMALLEST_WEIGHT} of the largest; raise it, or use 0.`;
    throw badInput([...path, index], message);
  });
  return scaled.every((weight) => weight === 1) ? null : scaled;
}

/** The chance of each face of one die, lowest first. */
export function faceChances({ faces, weights }: Rules): number[] {
  if (!weights) return new Array<number>(faces).fill(1 / faces);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

function checkTurnsEnd(rules: Rules): void {
  const chance = faceChances(rules).at(-1)! ** rules.dice;
  // Rounded as weights are, so that odds of exactly 99 to 1 pass.
  if (Number(chance.toPrecision(10)) <= MAX_ROLL_AGAIN_CHANCE) return;
  throw badInput(
    ['rules', 'rollAgainOnHighest'],
    `The highest roll has a chance of ${Number(chance.toPrecision(6))}, so a turn would hardly ever end; rollAgainOnHighest accepts at most ${MAX_ROLL_AGAIN_CHANCE}.`,
  );
}
