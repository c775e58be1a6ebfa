import type { Jump, JumpKind } from '../../puzzle/puzzle.js';
import { Fault } from '../draft.js';

/** What a text calls one end of a jump. */
export type End = 'from' | 'to' | 'head' | 'tail' | 'bottom' | 'top';

export const OTHER_END: Readonly<Record<End, End>> = {
  from: 'to',
  to: 'from',
  head: 'tail',
  tail: 'head',
  bottom: 'top',
  top: 'bottom',
};

const WORDS = {
  from: 'from start starting begin beginning source src origin entry von desde origen',
  to: 'to end ending finish destination dest dst target exit nach ziel hasta destino',
  head: 'head mouth',
  tail: 'tail',
  bottom: 'bottom foot base low lower',
  top: 'top high upper',
  snake: 'snake chute slide sn s',
  ladder: 'ladder lad l',
  jump: 'jump move pair portal',
  index: 'id index idx no nr num number',
  square: 'square position pos cell tile space field',
  length: 'length distance delta change offset shift gain boost bonus step',
  board: 'board puzzle game level',
  filler: 'a an the at on of is are and with goes go return type kind input size grid none',
} as const;

type Sense = keyof typeof WORDS;

const SENSES = new Map(
  Object.entries(WORDS).flatMap(([sense, words]) =>
    words.split(' ').map((word) => [word, sense as Sense] as const),
  ),
);

/** These name an end only as part of an identifier, such as `ladder_in`. */
const SUFFIXES = new Map<string, Sense>([
  ['in', 'from'],
  ['out', 'to'],
]);

/** What a word, an identifier such as `snakeHeads`, or a column's heading says about jumps. */
export interface Meaning {
  readonly senses: ReadonlySet<Sense>;
  /** It names snakes, ladders or jumps. */
  readonly isLabel: boolean;
  /** Absent from "jumps" and from "snakes and ladders". */
  readonly kind?: JumpKind;
  readonly end?: End;
  readonly isPlural: boolean;
  /** Every part of it is in the vocabulary. */
  readonly isKnown: boolean;
}

/** A long list says the same few words on every line. Not an LRU, which is slow to load. */
const remembered = new Map<string, Meaning>();
const MOST_REMEMBERED = 500;
const LONGEST_REMEMBERED = 100;

export function meaningOf(phrase: string): Meaning {
  if (phrase.length > LONGEST_REMEMBERED) return readMeaning(phrase);
  let meaning = remembered.get(phrase);
  if (!meaning) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    // A copy, since a slice would keep its whole text alive.
    remembered.set([...phrase].join(''), (meaning = readMeaning(phrase)));
  }
  return meaning;
}

function readMeaning(phrase: string): Meaning {
  const senses = new Set<Sense>();
  let [isPlural, isKnown] = [false, true];
  for (const part of phrase.match(/[A-Z]?[a-z'\xc0-\uffff]+|[A-Z]+(?![a-z])/g) ?? []) {
    const word = part.toLowerCase();
    const singular = word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;
    const isSuffix = word !== phrase.toLowerCase() && !phrase.includes(' ');
    const sense = SENSES.get(singular) ?? (isSuffix ? SUFFIXES.get(word) : undefined);
    if (sense) senses.add(sense);
    isKnown &&= sense !== undefined;
    isPlural ||= sense !== undefined && singular !== word;
  }
  const [snake, ladder] = [senses.has('snake'), senses.has('ladder')];
  const end = ENDS.find((name) => senses.has(name));
  return {
    senses,
    isLabel: snake || ladder || senses.has('jump'),
    kind: snake === ladder ? undefined : snake ? 'SNAKE' : 'LADDER',
    end: end && !senses.has(OTHER_END[end]) ? end : undefined,
    isPlural,
    isKnown,
  };
}

const ENDS = Object.keys(OTHER_END) as End[];

/** The jump between two squares, given what the text calls the first one. */
export function orient(
  [first, second]: readonly [number, number],
  firstEnd: End,
  kind: JumpKind | undefined,
  line: number,
): Jump {
  const inOrder = startsJump(firstEnd, kind, first < second);
  if (inOrder === undefined) {
    throw new Fault(
      line,
      `A top of ${first} and a bottom of ${second} could be a snake or a ladder; say which, or write from and to.`,
    );
  }
  return inOrder ? { from: first, to: second } : { from: second, to: first };
}

function startsJump(end: End, kind: JumpKind | undefined, isLower: boolean): boolean | undefined {
  switch (end) {
    case 'from':
    case 'to':
      return end === 'from';
    case 'head':
    case 'tail':
      // People disagree on which end of a ladder is its head.
      return kind === 'LADDER' ? isLower : end === 'head';
    case 'bottom':
      return kind !== 'SNAKE';
    case 'top':
      return kind && kind === 'SNAKE';
  }
}
