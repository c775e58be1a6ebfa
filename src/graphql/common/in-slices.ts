import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_LENGTH = 20_000;

/** A list as a resolver returns it. */
export type Sliced<Item> = (Item | Promise<Item>)[];

/** Hands a long list of objects to the executor in slices, so that other requests run in between. */
export function inSlices<Item>(list: Item[]): Sliced<Item> {
  if (list.length <= SLICE_LENGTH) return list;
  let turn: Promise<void> = Promise.resolve();
  return list.map((item, index) => {
    if (index % SLICE_LENGTH === 0) turn = turn.then(() => nextTurn());
    return turn.then(() => item);
  });
}
