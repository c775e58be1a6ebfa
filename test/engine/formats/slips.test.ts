// One slip in a valid text must never lose a number in silence.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseBoards } from '../../../src/engine/formats/parse.js';
import { listJumps } from '../../../src/engine/puzzle/puzzle.js';
import { seeded } from '../../support/arbitraries.js';

const each =
  (write, between = '\n') =>
  (pairs) =>
    pairs.map(([a, b]) => write(a, b)).join(between);
const up = (pairs) => pairs.filter(([from, to]) => from < to);
const down = (pairs) => pairs.filter(([from, to]) => from > to);
const dashed = each((a, b) => `${a}-${b}`, ', ');
const keyed = each((a, b) => `${a}: ${b}`, ', ');

const FORMS = {
  arrows: each((a, b) => `${a} -> ${b}`),
  spaces: each((a, b) => `${a} ${b}`),
  commas: each((a, b) => `${a},${b}`),
  words: each((a, b) => `${a} to ${b}`, ', '),
  sentences: each((a, b) => `A ${a < b ? 'ladder' : 'snake'} goes from ${a} to ${b}.`),
  letters: each((a, b) => `${a < b ? 'L' : 'S'} ${a} ${b}`),
  assignments: each((a, b) => `moves[${a}] = ${b};`),
  calls: each((a, b) => `jumps.put(${a}, ${b});`),
  table: (pairs) => `from,to\n${FORMS.commas(pairs)}`,
  markdown: (pairs) => `| From | To |\n|---|---|\n${each((a, b) => `| ${a} | ${b} |`)(pairs)}`,
  labelled: (pairs) => `Ladders: ${dashed(up(pairs))}\nSnakes: ${dashed(down(pairs))}`,
  maps: (pairs) => `ladders = {${keyed(up(pairs))}}\nsnakes = {${keyed(down(pairs))}}`,
  lists: (pairs) => JSON.stringify(pairs),
  objects: (pairs) => JSON.stringify(pairs.map(([start, end]) => ({ start, end }))),
  json: (pairs) =>
    JSON.stringify({ boards: [{ jumps: pairs.map(([from, to]) => ({ from, to })) }] }),
};

const pairs = fc
  .uniqueArray(fc.integer({ min: 5, max: 99 }), { minLength: 8, maxLength: 8 })
  .map((squares) => [0, 2, 4, 6].map((i) => squares.slice(i, i + 2)))
  .filter((all) => up(all).length > 0 && down(all).length > 0);

const slip = fc.oneof(
  fc.tuple(fc.constantFrom(...'lOISe'), fc.nat(1)).map(
    ([letter, at]) =>
      (digits) =>
        [...digits].with(at % digits.length, letter).join(''),
  ),
  fc.constant(() => ''),
  fc.constantFrom(' ', ', ').map((between) => (digits) => digits + between + digits),
);

const sorted = (numbers) => numbers.map(String).sort();

it.each(Object.keys(FORMS))('a slip in %s is refused, or every number is read', (form) => {
  const squaresOf = (text) =>
    parseBoards(text).boards.flatMap(({ puzzle }) =>
      listJumps(puzzle).flatMap(({ from, to }) => [from, to]),
    );
  const property = fc.property(pairs, fc.nat(7), slip, (all, which, damage) => {
    const valid = FORMS[form](all);
    expect(sorted(squaresOf(valid))).toEqual(sorted(all.flat()));
    let index = 0;
    const text = valid.replace(/\d+/g, (digits) => (index++ === which ? damage(digits) : digits));
    let squares;
    try {
      squares = squaresOf(text);
    } catch (error) {
      return void expect(error.name).toBe('Refusal');
    }
    expect(sorted(squares), text).toEqual(sorted(text.match(/\w*\d\w*/g)));
  });
  fc.assert(property, seeded(300));
});
