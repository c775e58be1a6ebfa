import { badInput } from '../../common/refusal.js';
import { OVERLAYS, THEMES, type Overlay, type Theme } from '../../engine/picture/draw.js';

/** A query string or a form. A repeated name gives a list. */
export type Parameters = Readonly<Record<string, string | string[] | undefined>>;

const QUOTED_LENGTH = 40;

/** Undefined when it is missing or blank. */
export function readText(parameters: Parameters, name: string): string | undefined {
  const value = parameters[name];
  return (Array.isArray(value) ? value.at(-1) : value) || undefined;
}

/** One of `choices`, in any letter case. */
export function readChoice<Choice extends string>(
  parameters: Parameters,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = readText(parameters, name)?.slice(0, QUOTED_LENGTH);
  if (text === undefined) return undefined;
  const choice = choices.find((candidate) => candidate === text.toUpperCase());
  if (choice) return choice;
  const accepted = choices.join(', ').toLowerCase();
  throw badInput([name], `${name} is "${text}"; it must be one of ${accepted}.`);
}

export function readCount(parameters: Parameters, name: string): number | undefined {
  const text = readText(parameters, name)?.slice(0, QUOTED_LENGTH);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1) return Number(text);
  throw badInput([name], `${name} is "${text}"; it must be a whole number of at least 1.`);
}

export function readPictureOptions(parameters: Parameters): [Overlay, Theme] {
  return [
    readChoice(parameters, 'overlay', OVERLAYS) ?? 'NONE',
    readChoice(parameters, 'theme', THEMES) ?? 'LIGHT',
  ];
}
