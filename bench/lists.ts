// What a page of boards costs as the library grows a hundredfold.
import { strict as assert } from 'node:assert';
import { BOARD_ORDERS, type BoardOrder } from '../dist/services/lists/top-level.js';
import type { StoredBoard } from './data/seed.js';
import type { Benchmark } from './harness/benchmark.js';
import { bodyOf, dataOf, post } from './harness/client.js';
import { atMost, printHead, printRow, shown, VERDICT_COLUMNS } from './harness/report.js';
import { interleave } from './harness/rounds.js';
import { median } from './harness/statistics.js';
import { COMMON_TAG, cursorAt, inOrder, RARE_TAG, stockServer, WORDS } from './lists/stock.js';
import type { StockedServer } from './lists/stock.js';

const PAGE_SIZE = 20;
const PAGE = `query ($orderBy: BoardOrder, $after: String, $filter: BoardFilter) {
  boards(first: ${PAGE_SIZE}, orderBy: $orderBy, after: $after, filter: $filter) { nodes { id name } }
}`;
const COUNT = 'query ($filter: BoardFilter) { boards(filter: $filter) { totalCount } }';

/** Sends one request, checks its reply, and gives its milliseconds. */
type TimedRequest = () => Promise<number>;

function timed({ server }: StockedServer, body: Buffer, boards: object): TimedRequest {
  return async () => {
    const response = await post(server, body);
    assert.deepEqual(dataOf(response), { boards });
    return response.ms;
  };
}

function page(
  library: StockedServer,
  variables: object,
  expected: readonly StoredBoard[],
): TimedRequest {
  const nodes = expected.slice(0, PAGE_SIZE).map(({ id, name }) => ({ id, name }));
  return timed(library, bodyOf(PAGE, variables), { nodes });
}

function firstAndDeepPages(
  library: StockedServer,
  orderBy: BoardOrder,
): Record<'first' | 'deep', TimedRequest> {
  const boards = inOrder(library, orderBy);
  const depth = Math.floor(0.9 * boards.length);
  const after = cursorAt(boards[depth]!, orderBy);
  return {
    first: page(library, { orderBy }, boards),
    deep: page(library, { orderBy, after }, boards.slice(depth + 1)),
  };
}

async function medians(rounds: number, requests: TimedRequest[]): Promise<number[]> {
  return (await interleave(rounds, requests, (request) => request())).map(median);
}

interface Filter {
  readonly name: string;
  readonly filter: object;
  readonly admits: (board: StoredBoard) => boolean;
}

function filtersFor({ visible }: StockedServer): Filter[] {
  const search = (name: string, text: string): Filter => ({
    name,
    filter: { search: text },
    admits: (board) => board.name.includes(text),
  });
  const tag = (name: string, text: string): Filter => ({
    name,
    filter: { tags: [text] },
    admits: (board) => board.tags.includes(text),
  });
  const { hash } = visible[0]!;
  return [
    { name: 'None', filter: {}, admits: () => true },
    search('`search`, common', WORDS[0]!),
    search('`search`, absent', 'Anaconda'),
    tag('`tags`, common', COMMON_TAG),
    tag('`tags`, rare', RARE_TAG),
    { name: '`hash`', filter: { hash }, admits: (board) => board.hash === hash },
  ];
}

export const run: Benchmark = async ({ quick }) => {
  const sizes = [10_000, quick ? 50_000 : 1_000_000];
  const libraries: StockedServer[] = [];
  for (const size of sizes) libraries.push(await stockServer(size));

  const columns = ['Order', 'Page', ...sizes.map((size) => `${shown(size)} boards`), 'Ratio'];
  printHead(
    `Median ms for a page of ${PAGE_SIZE}; a deep one is 90% of the way down`,
    ...columns,
    ...VERDICT_COLUMNS,
  );
  for (const order of BOARD_ORDERS) {
    const pages = libraries.map((library) => firstAndDeepPages(library, order));
    for (const place of ['first', 'deep'] as const) {
      const [few, many] = await medians(
        quick ? 10 : 100,
        pages.map((each) => each[place]),
      );
      printRow(order, place, few!, many!, many! / few!, ...atMost(many! / few!, 2, '×'));
    }
  }

  const large = libraries[1]!;
  const title = `Median ms with a filter, among ${shown(sizes[1]!)} boards`;
  printHead(title, 'Filter', 'Matches', 'Newest page', '`totalCount`');
  for (const { name, filter, admits } of filtersFor(large)) {
    const matches = large.visible.filter(admits).reverse();
    const count = timed(large, bodyOf(COUNT, { filter }), { totalCount: matches.length });
    const times = await medians(quick ? 1 : 3, [page(large, { filter }, matches), count]);
    printRow(name, matches.length, ...times);
  }
};
