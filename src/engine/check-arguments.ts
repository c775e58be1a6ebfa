// The library's callers may have no compiler. This checks what types would have: the kind of each
// argument, and the names of its fields. Whether the values make sense is checked further in.
import { EXPORT_FORMATS, TEXT_FORMATS } from './formats/format.js';
import { OVERLAYS, THEMES } from './picture/draw.js';
import type { Puzzle } from './puzzle/puzzle.js';
import { badInput, type InputPath } from '../common/refusal.js';
import { OVERSHOOTS, STARTS, type Rules } from './puzzle/rules.js';

/** `path` is pushed to and popped, so that a million cells do not each need a copy. */
type Check = (value: unknown, path: (string | number)[]) => void;

function kind(wanted: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (test(value)) return;
    throw badInput([...path], `${nameOf(path)} is ${describe(value)}; it must be ${wanted}.`);
  };
}

const number = kind('a number', (value) => typeof value === 'number');
const string = kind('a string', (value) => typeof value === 'string');
const boolean = kind('true or false', (value) => typeof value === 'boolean');
const array = kind('an array', Array.isArray);
const object = kind('an object', (value) => tagOf(value) === 'Object');

const oneOf = (choices: readonly unknown[]): Check =>
  kind(`one of ${choices.join(', ')}`, (value) => choices.includes(value));

function optional(check: Check): Check {
  return (value, path) => (value === undefined ? undefined : check(value, path));
}

function listOf(check: Check): Check {
  return (value, path) => {
    array(value, path);
    for (const [index, item] of (value as unknown[]).entries()) below(path, index, check, item);
  };
}

/** Other fields are allowed, as on a board that `parseBoards` returned. */
function having(required: Record<string, Check>, nullable: Record<string, Check> = {}): Check {
  const checks = Object.entries({ ...required, ...nullable });
  return (value, path) => {
    object(value, path);
    for (const [name, check] of checks) {
      const field = (value as Record<string, unknown>)[name];
      if (field != null || name in required) below(path, name, check, field);
    }
  };
}

/** Every field may be left out, so a misspelt one would go unnoticed unless it is refused. */
function only(fields: Record<string, Check>): Check {
  const checkFields = having({}, fields);
  const names = Object.keys(fields);
  return (value, path) => {
    checkFields(value, path);
    const unknown = Object.keys(value as object).find((name) => !names.includes(name));
    if (unknown === undefined) return;
    const message = `${nameOf(path)} has the unknown field ${describe(unknown)}; its fields are ${names.join(', ')}.`;
    throw badInput([...path, unknown], message);
  };
}

function below(
  path: (string | number)[],
  step: string | number,
  check: Check,
  value: unknown,
): void {
  path.push(step);
  check(value, path);
  path.pop();
}

const puzzle = kind('a puzzle from makePuzzle, parsePuzzle or generatePuzzle', (value) => {
  const { jumpPairs, rules } = (value ?? {}) as Partial<Puzzle>;
  return ArrayBuffer.isView(jumpPairs) && rules != null;
});

const rules = only({
  start: oneOf(STARTS),
  overshoot: oneOf(OVERSHOOTS),
  chainJumps: boolean,
  dice: number,
  faces: number,
  weights: listOf(number),
  rollAgainOnHighest: boolean,
} satisfies Record<keyof Rules, Check>);

const sizeAndRules = { rows: number, columns: number, rules };
const about = { name: string, description: string };

/** By the name of the parameter. */
const PARAMETERS = {
  puzzle,
  setup: only({
    grid: listOf(listOf(number)),
    jumps: listOf(having({ from: number, to: number })),
    ...sizeAndRules,
  }),
  text: kind('a string or bytes', (value) => /^(String|Uint8Array)$/.test(tagOf(value))),
  options: optional(only({ format: oneOf(TEXT_FORMATS), ...sizeAndRules })),
  file: having({ boards: listOf(having({ puzzle }, { ...about, tags: listOf(string) })) }, about),
  format: oneOf(EXPORT_FORMATS),
  from: kind('a number', (value) => value == null || typeof value === 'number'),
  rolls: listOf(number),
  request: optional(
    only({
      ...sizeAndRules,
      snakes: number,
      ladders: number,
      moves: number,
      expectedTurns: number,
      seed: number,
    }),
  ),
  drawOptions: optional(only({ overlay: oneOf(OVERLAYS), theme: oneOf(THEMES), title: string })),
};

export function checkArguments(given: {
  readonly [Name in keyof typeof PARAMETERS]?: unknown;
}): void {
  for (const name in given) {
    const parameter = name as keyof typeof PARAMETERS;
    PARAMETERS[parameter](given[parameter], [name]);
  }
}

function nameOf([first, ...steps]: InputPath): string {
  return (
    first + steps.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')
  );
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (value == null || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  return `of type ${tagOf(value)}`;
}
