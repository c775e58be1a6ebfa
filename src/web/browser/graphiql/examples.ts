// Ids are made by the server, so a tab cannot hold one. The page fills three variables itself, with
// things that it makes for the purpose, so that every tab runs as it is and touches no real board.

export interface Request {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown>;
}

export interface Reply<Data = Record<string, unknown>> {
  readonly data?: Data;
  readonly errors?: readonly { readonly message: string }[];
}

type Send = (request: Request) => Promise<Reply>;
type Ask = <Data>(query: string, variables?: Record<string, unknown>) => Promise<Data>;

async function exampleBoard(ask: Ask): Promise<string> {
  const { found } = await ask<{ found?: { id: string } }>(
    '{ found: boardByName(name: "GraphiQL example") { id } }',
  );
  if (found) return found.id;
  const { made } = await ask<{ made: { board: { id: string } } }>(`mutation {
    made: createBoard(input: { name: "GraphiQL example", puzzle: { text: "4 -> 14, 28 -> 84, 62 -> 19" } }) { board { id } }
  }`);
  return made.board.id;
}

async function exampleCollection(ask: Ask): Promise<string> {
  const name = 'GraphiQL examples';
  const boardIds = [await exampleBoard(ask)];
  const { viewer } = await ask<{ viewer: { id: string } }>('{ viewer { id } }');
  const { collections } = await ask<{ collections: { nodes: { id: string; name: string }[] } }>(
    'query ($filter: CollectionFilter) { collections(first: 100, filter: $filter) { nodes { id name } } }',
    { filter: { search: name, ownerId: viewer.id } },
  );
  const found = collections.nodes.find((collection) => collection.name === name);
  if (found) return found.id;
  const { made } = await ask<{ made: { collection: { id: string } } }>(
    'mutation ($input: CreateCollectionInput!) { made: createCollection(input: $input) { collection { id } } }',
    { input: { name, boardIds } },
  );
  return made.collection.id;
}

async function exampleToken(ask: Ask): Promise<string> {
  const expiresAt = new Date(Date.now() + 60 * 60_000).toISOString();
  const { made } = await ask<{ made: { token: string } }>(
    'mutation ($input: CreateShareLinkInput!) { made: createShareLink(input: $input) { token } }',
    { input: { id: await exampleCollection(ask), label: 'GraphiQL example', expiresAt } },
  );
  return made.token;
}

const EXAMPLES = { exampleBoard, exampleCollection, exampleToken };

/** Sends a request, first filling each example variable that it uses and gives no value. */
export async function withExamples(request: Request, send: Send): Promise<Reply> {
  let refused: Reply | undefined;
  const ask: Ask = async <Data>(query: string, variables?: Record<string, unknown>) => {
    const reply = await send({ query, variables });
    if (!reply.errors) return reply.data as Data;
    refused = { errors: reply.errors };
    throw new Error(reply.errors[0]?.message);
  };
  const variables = { ...request.variables };
  try {
    for (const [name, make] of Object.entries(EXAMPLES)) {
      if (new RegExp(`\\$${name}\\s*:`).test(request.query)) variables[name] ??= await make(ask);
    }
  } catch (error) {
    if (refused) return refused;
    throw error;
  }
  return send({ ...request, variables });
}
