// Writes to a server, remembers what it acknowledged, and holds a later server to that.
import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { chunksOf } from '../../dist/store/batching.js';
import { classicBoard, fileOf, inputOf } from '../data/boards.js';
import { countBoards, importBoards } from '../data/operations.js';
import { ask } from '../harness/client.js';
import { listOf } from '../harness/rounds.js';
import type { Server } from '../harness/server.js';

const BOARDS_PER_IMPORT = 1_000;

const CREATE =
  'mutation ($input: CreateBoardInput!) { createBoard(input: $input) { board { id } } }';
const UPDATE =
  'mutation ($input: UpdateBoardInput!) { updateBoard(input: $input) { board { id } } }';
const DELETE = 'mutation ($id: ID!) { deleteBoard(input: { id: $id }) { deletedId } }';
const READ = 'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Board { hash } } }';
const READ_COLLECTION = `query ($search: String) {
  collections(filter: { search: $search }) { nodes { boards { totalCount } } }
}`;

/** A board's hash, or null once it is deleted. */
type State = string | null;

export class Ledger {
  acknowledgedWrites = 0;
  /** What each board may be found as: a write that was never answered may or may not have held. */
  private readonly boards = new Map<string, State[]>();
  private readonly imports: { name: string; acknowledged: boolean }[] = [];
  private seeds = 0;

  get acknowledgedImports(): number {
    return this.imports.filter((each) => each.acknowledged).length;
  }

  /** Creates a board and gives it another layout. Every third is then deleted. */
  async writeBoard(server: Server): Promise<void> {
    const serial = this.seeds++;
    const [first, second] = [classicBoard(serial), classicBoard(this.seeds++)];
    const input = { name: `Written ${serial}`, puzzle: inputOf(first) };
    const created = await ask<{ createBoard: { board: { id: string } } }>(server, CREATE, {
      input,
    });
    const { id } = created.createBoard.board;
    this.acknowledge(id, first.hash);

    await this.change(
      id,
      second.hash,
      ask(server, UPDATE, { input: { id, puzzle: inputOf(second) } }),
    );
    if (serial % 3 === 0) await this.change(id, null, ask(server, DELETE, { id }));
  }

  async importBoards(server: Server): Promise<void> {
    const entry = { name: `import ${this.imports.length}.`, acknowledged: false };
    this.imports.push(entry);
    const puzzles = listOf(BOARDS_PER_IMPORT, () => classicBoard(this.seeds++));
    const text = fileOf(puzzles, { tags: [entry.name] });
    await importBoards(server, { text, collectionName: entry.name });
    entry.acknowledged = true;
  }

  async checkAgainst(server: Server): Promise<void> {
    for (const ids of chunksOf([...this.boards.keys()], 100)) {
      const { nodes } = await ask<{ nodes: ({ hash: string } | null)[] }>(server, READ, { ids });
      ids.forEach((id, index) => {
        const found = nodes[index]?.hash ?? null;
        assert(this.boards.get(id)!.includes(found), `A write to ${id} was lost: it is ${found}.`);
      });
    }
    for (const { name, acknowledged } of this.imports) {
      const { collections } = await ask<{
        collections: { nodes: { boards: { totalCount: number } }[] };
      }>(server, READ_COLLECTION, { search: name });
      const [collection] = collections.nodes;
      const expected = acknowledged || collection ? BOARDS_PER_IMPORT : 0;
      if (collection && !acknowledged) await waitForIndex(server, name);
      const found = {
        named: await countBoards(server, { search: name }),
        tagged: await countBoards(server, { tags: [name] }),
        collected: collection?.boards.totalCount ?? 0,
      };
      assert.deepEqual(found, { named: expected, tagged: expected, collected: expected });
    }
  }

  private async change(id: string, state: State, request: Promise<unknown>): Promise<void> {
    this.boards.get(id)!.push(state);
    await request;
    this.acknowledge(id, state);
  }

  private acknowledge(id: string, state: State): void {
    this.boards.set(id, [state]);
    this.acknowledgedWrites++;
  }
}

/** An import that was killed between its commit and its reply is indexed by the next server. */
async function waitForIndex(server: Server, tag: string): Promise<void> {
  const deadline = Date.now() + 30_000;
  while ((await countBoards(server, { tags: [tag] })) < BOARDS_PER_IMPORT && Date.now() < deadline)
    await sleep(200);
}
