// Who can see and change what: every root field, for every kind of caller, on private and public things.
import { getNamedType, isLeafType, isObjectType } from 'graphql';
import { beforeAll, describe, expect, it } from 'vitest';
import { schema } from '../../src/graphql/schema.js';
import { ACCOUNTS, useApi } from '../support/api.js';

const api = useApi({ ...ACCOUNTS, SIGNUP: 'open' });
const ROLES = ['owner', 'other', 'anonymous', 'link holder', 'revoked link'];
const VISIBILITIES = ['PRIVATE', 'PUBLIC'];
const people = {};
beforeAll(async () => {
  for (const name of ['owner', 'other', 'third', 'link holder', 'revoked link'])
    people[name] = await api.signIn(name);
  people.anonymous = api;
});

let worlds = 0;

/**
 * The owner's board and collection, both of one visibility. The collection also holds a private
 * board of the owner's, from which the board was forked, and a third person's that has turned private.
 */
async function makeWorld(visibility) {
  const { owner, third } = people;
  const mark = `w${++worlds}x`;
  const secret = await owner.createBoard({ name: `${mark} secret` });
  const withdrawn = await third.createBoard({ name: `${mark} withdrawn`, visibility: 'PUBLIC' });
  const origin = await owner.createCollection({ name: `${mark} origin` });
  const { board } = await owner.mutate(
    'forkBoard',
    { id: secret.id, name: `${mark} board` },
    'board { id name }',
  );
  const { collection } = await owner.mutate(
    'forkCollection',
    { id: origin.id, name: `${mark} collection` },
    'collection { id name }',
  );
  await owner.mutate('updateBoard', { id: board.id, visibility });
  await owner.mutate('updateCollection', { id: collection.id, visibility });
  await owner.mutate('addBoardsToCollection', {
    collectionId: collection.id,
    boardIds: [secret.id, withdrawn.id, board.id],
  });
  await third.mutate('updateBoard', { id: withdrawn.id, visibility: 'PRIVATE' });

  const linkBoth = async () => ({
    board: await owner.createLink(board.id),
    collection: await owner.createLink(collection.id),
  });
  const [live, revoked] = [await linkBoth(), await linkBoth()];
  for (const link of Object.values(revoked)) await owner.mutate('revokeShareLink', link.shareLink);
  const { apiToken } = await owner.mutate('createApiToken', { label: mark }, 'apiToken { id }');
  const tokenOf = (role, thing) =>
    ({ 'link holder': live, 'revoked link': revoked })[role]?.[thing].token ?? 'lbs_none';
  return { mark, secret, withdrawn, board, collection, live, apiToken, tokenOf };
}

/** Every field of a type, so that a new one is put to the test without anyone adding it here. */
function everyField(typeName, overrides = {}) {
  const fields = Object.values(schema.getType(typeName).getFields());
  const selections = fields.map(({ name, type, args }) => {
    if (name in overrides) return overrides[name];
    expect(
      args.filter((arg) => String(arg.type).endsWith('!')),
      `${typeName}.${name} needs arguments`,
    ).toEqual([]);
    const named = getNamedType(type);
    if (isLeafType(named)) return name;
    const inner = isObjectType(named) && named.getFields();
    return `${name} { __typename ${['id', 'name'].filter((field) => field in inner).join(' ')} }`;
  });
  return `... on ${typeName} { ${selections.join(' ')} }`;
}

const USER = () => everyField('User');
const BOARD = () =>
  everyField('Board', { replay: 'replay(rolls: []) { square }', owner: `owner { ${USER()} }` });
const COLLECTION = (w) =>
  everyField('Collection', {
    owner: `owner { ${USER()} }`,
    boards: `boards { totalCount edges { cursor } nodes { ${BOARD()} } }
      privateOnes: boards(filter: { visibility: PRIVATE }) { totalCount }`,
    board: ['secret', 'withdrawn']
      .map((key) => `${key}: board(id: "${w[key].id}") { name }`)
      .join(' '),
  });

const first = (found) => found.nodes[0] ?? null;
const plainly = (role, visibility) => role === 'owner' || visibility === 'PUBLIC';
const byLink = (role) => role === 'link holder';

/** For each query: how it is asked, where the thing stands in the reply, and who finds it there. */
// prettier-ignore
const READS = [
  ['board', 'board', plainly, (w) => `board(id: "${w.board.id}") { ${BOARD()} }`],
  ['node', 'board', plainly, (w) => `node(id: "${w.board.id}") { ${BOARD()} }`],
  ['nodes', 'board', plainly, (w) => `nodes(ids: ["${w.board.id}"]) { ${BOARD()} }`, (found) => found[0]],
  ['boardByName', 'board', (role) => role === 'owner', (w) => `boardByName(name: "${w.board.name}") { ${BOARD()} }`],
  ['boards', 'board', plainly, (w) => `boards(filter: { search: "${w.board.name}" }) { nodes { ${BOARD()} } }`, first],
  ['shared', 'board', byLink, (w, role) => `shared(token: "${w.tokenOf(role, 'board')}") { ${BOARD()} }`],
  ['collection', 'collection', plainly, (w) => `collection(id: "${w.collection.id}") { ${COLLECTION(w)} }`],
  ['node', 'collection', plainly, (w) => `node(id: "${w.collection.id}") { ${COLLECTION(w)} }`],
  ['nodes', 'collection', plainly, (w) => `nodes(ids: ["${w.collection.id}"]) { ${COLLECTION(w)} }`, (found) => found[0]],
  ['collections', 'collection', plainly, (w) => `collections(filter: { search: "${w.collection.name}" }) { nodes { ${COLLECTION(w)} } }`, first],
  ['shared', 'collection', byLink, (w, role) => `shared(token: "${w.tokenOf(role, 'collection')}") { ${COLLECTION(w)} }`],
];

const FOR_ANYONE = {
  solve: 'solve(input: { jumps: [] }) { moves }',
  puzzle: 'puzzle(input: { jumps: [] }) { hash }',
  parsePuzzles: 'parsePuzzles(text: "2 -> 9") { format }',
  generatePuzzle: 'generatePuzzle(input: { seed: 1 }) { seed }',
  viewer: 'viewer { name }',
};

const [OK, NO_ACCOUNT] = ['OK', 'UNAUTHENTICATED'];
const ownerOnly = (role, visibility) =>
  role === 'owner' ? OK : visibility === 'PUBLIC' ? 'FORBIDDEN' : 'NOT_FOUND';
const ownersSecret = (role) => (role === 'owner' ? OK : 'NOT_FOUND');
const ifSeen = (role, visibility) => (plainly(role, visibility) ? OK : 'NOT_FOUND');
const ifSeenOrLinked = (role, visibility) => (byLink(role) ? OK : ifSeen(role, visibility));
const anyAccount = () => OK;

/** For each mutation, in an order in which the owner can run them all: its input, and its outcome. */
// prettier-ignore
const WRITES = [
  ['createAccount', anyAccount, (w, role) => ({ name: `${w.mark} ${role}` })],
  ['createApiToken', anyAccount, () => ({ label: 'New' })],
  ['createBoard', anyAccount, (w) => ({ name: `${w.mark} new`, puzzle: { jumps: [] } })],
  ['importBoards', anyAccount, () => ({ text: '2 -> 9' })],
  ['createCollection', ifSeen, (w) => ({ name: `${w.mark} new`, boardIds: [w.board.id] })],
  ['addBoardsToCollection', ifSeen, (w, _role, own) => ({ collectionId: own, boardIds: [w.board.id] })],
  ['forkBoard', ifSeenOrLinked, (w, role) => ({ id: w.board.id, token: w.tokenOf(role, 'board') })],
  ['forkBoard', ifSeenOrLinked, (w, role) => ({ id: w.board.id, token: w.tokenOf(role, 'collection') })],
  ['forkBoard', ownersSecret, (w, role) => ({ id: w.secret.id, token: w.tokenOf(role, 'board') })],
  ['forkBoard', () => 'NOT_FOUND', (w, role) => ({ id: w.withdrawn.id, token: w.tokenOf(role, 'collection') })],
  ['forkCollection', ifSeenOrLinked, (w, role) => ({ id: w.collection.id, token: w.tokenOf(role, 'collection') })],
  ['forkCollection', ifSeen, (w, role) => ({ id: w.collection.id, token: w.tokenOf(role, 'board') })],
  ['updateBoard', ownerOnly, (w) => ({ id: w.board.id, description: 'Changed', expectedVersion: 2 })],
  ['updateCollection', ownerOnly, (w) => ({ id: w.collection.id, description: 'Changed' })],
  ['addBoardsToCollection', ownerOnly, (w) => ({ collectionId: w.collection.id, boardIds: [] })],
  ['moveBoardInCollection', ownerOnly, (w) => ({ collectionId: w.collection.id, boardId: w.board.id })],
  ['moveBoardInCollection', (role, visibility) => (role === 'owner' ? 'NOT_FOUND' : ownerOnly(role, visibility)), (w) => ({ collectionId: w.collection.id, boardId: w.withdrawn.id })],
  ['removeBoardsFromCollection', ownerOnly, (w) => ({ collectionId: w.collection.id, boardIds: [w.board.id] })],
  ['createShareLink', ownerOnly, (w) => ({ id: w.board.id })],
  ['createShareLink', ownerOnly, (w) => ({ id: w.collection.id })],
  ['revokeShareLink', ownersSecret, (w) => w.live.board.shareLink],
  ['revokeApiToken', ownersSecret, (w) => w.apiToken],
  ['deleteBoards', ownersSecret, (w) => ({ ids: [w.secret.id] })],
  ['deleteBoard', ownerOnly, (w) => ({ id: w.board.id })],
  ['deleteCollection', ownerOnly, (w) => ({ id: w.collection.id })],
];

it('covers every root field', () => {
  const sorted = (names) => [...new Set(names)].sort();
  expect(sorted([...READS.map(([field]) => field), ...Object.keys(FOR_ANYONE)])).toEqual(
    sorted(Object.keys(schema.getQueryType().getFields())),
  );
  expect(sorted(WRITES.map(([field]) => field))).toEqual(
    sorted(Object.keys(schema.getMutationType().getFields())),
  );
});

describe.each(VISIBILITIES.flatMap((visibility) => ROLES.map((role) => [visibility, role])))(
  '%s things, as %s',
  (visibility, role) => {
    const isOwner = role === 'owner';
    let w, client;
    beforeAll(async () => {
      [w, client] = [await makeWorld(visibility), people[role]];
    });

    it.each(READS)('%s of the %s', async (field, thing, sees, query, pick = (found) => found) => {
      const data = await client.data(`{ ${query(w, role)} }`);
      const found = pick(data[field]);
      expect(found?.id).toBe(sees(role, visibility) ? w[thing].id : undefined);
      if (!found) return;

      expect(found.forkedFrom !== null).toBe(isOwner);
      expect(found.shareLinks).toHaveLength(isOwner ? 1 : 0);
      expect(found.owner.apiTokens.length > 0).toBe(isOwner);
      const seesSecret = isOwner || (field === 'shared' && thing === 'collection');
      const cursors = found.boards?.edges.map(({ cursor }) =>
        Buffer.from(cursor, 'base64url').toString(),
      );
      const everything = JSON.stringify([data, cursors]);
      for (const trace of [w.secret.name, w.secret.id])
        if (!seesSecret) expect(everything).not.toContain(trace);
      for (const trace of [w.withdrawn.name, w.withdrawn.id])
        expect(everything).not.toContain(trace);
      if (thing === 'board') return;

      const shown = seesSecret ? [w.secret.name, w.board.name] : [w.board.name];
      const privateOnes = visibility === 'PRIVATE' ? 2 : 1;
      expect(found.boards.nodes.map((board) => board.name)).toEqual(shown);
      expect(JSON.parse(found.export).boards.map((board) => board.name)).toEqual(shown);
      expect(found).toMatchObject({
        boards: { totalCount: shown.length },
        privateOnes: { totalCount: seesSecret ? privateOnes : 0 },
        privateBoardCount: isOwner ? privateOnes : 0,
        secret: seesSecret ? { name: w.secret.name } : null,
        withdrawn: null,
      });
    });

    it('can compute, and is itself', async () => {
      const { viewer, ...computed } = await client.data(
        `{ ${Object.values(FOR_ANYONE).join(' ')} }`,
      );
      expect(computed).toMatchObject({ solve: { moves: 17 }, generatePuzzle: { seed: 1 } });
      expect(viewer).toEqual(role === 'anonymous' ? null : { name: role });
    });

    it('gains nothing from a link elsewhere in the same operation', async () => {
      const data = await client.data(`{
      shared(token: "${w.tokenOf(role, 'collection')}") { ... on Collection { boards { nodes { id } } } }
      board(id: "${w.secret.id}") { id }
      collection(id: "${w.collection.id}") { board(id: "${w.secret.id}") { id } } }`);
      expect([data.board !== null, data.collection?.board != null]).toEqual([isOwner, isOwner]);
    });

    it("learns nothing from counts, filters or the owner's cursor", async () => {
      const list = (more, after = '') =>
        `boards(orderBy: OLDEST, ${after} filter: { search: "${w.mark}", ${more} }) { totalCount edges { cursor node { id } } }`;
      const [{ cursor }] = (await people.owner.data(`{ ${list('')} }`)).boards.edges;
      const data = await client.data(`{
      all: ${list('')} paged: ${list('', `after: "${cursor}"`)}
      owners: ${list(`ownerId: "${people.owner.id}"`)} thirds: ${list(`ownerId: "${people.third.id}"`)}
      hidden: ${list(`visibility: PRIVATE, ownerId: "${people.owner.id}", hash: "${w.secret.hash}"`)}
      collections(filter: { search: "${w.mark}" }) { totalCount } }`);
      const published = visibility === 'PUBLIC' ? 1 : 0;
      const seen = isOwner ? 2 : published;
      const counts = [data.all, data.owners, data.collections, data.thirds, data.hidden].map(
        (found) => found.totalCount,
      );
      expect(counts).toEqual([seen, seen, seen, 0, isOwner ? 2 - published : 0]);
      expect(data.paged.edges.map((edge) => edge.node.id)).toEqual(seen ? [w.board.id] : []);
    });

    it.each(WRITES)('%s, case %#', async (field, outcome, input) => {
      const own = role === 'anonymous' ? 'none' : (await client.createCollection()).id;
      const given = input(w, role, own);
      const { errors } = await client.attempt(field, given);
      const expected =
        role === 'anonymous' && field !== 'createAccount' ? NO_ACCOUNT : outcome(role, visibility);
      expect(errors?.[0].extensions.code ?? OK).toBe(expected);
      if (expected !== 'NOT_FOUND') return;

      // The same words as for something that never existed.
      const hidden = /(?<=")[a-z]{3}_\w{32}(?=")/.exec(errors[0].message)[0];
      const missing = hidden.replace(/.{8}$/, '00000000');
      const again = await client.refusal(
        field,
        JSON.parse(JSON.stringify(given).replace(hidden, missing)),
      );
      expect(again.message).toBe(errors[0].message.replace(hidden, missing));
    });

    it('has forked only what it could see, and has changed only what is its own', async () => {
      const copies = (name) =>
        api.prisma.board.count({ where: { ownerId: client.id ?? '', name: { startsWith: name } } });
      expect(await copies(w.withdrawn.name)).toBe(0);
      expect((await copies(w.secret.name)) > 0).toBe(isOwner || byLink(role));
      expect(await api.prisma.board.findUnique({ where: { id: w.board.id } })).toEqual(
        isOwner ? null : expect.objectContaining({ version: 2 }),
      );
    });
  },
);
