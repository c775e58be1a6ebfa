// Ids are made by the server, so a tab cannot hold one. The page fills three variables itself, with
// things that it makes for the purpose, so that every tab runs as it is and touches no real board.

interface Operation {
  readonly query: string;
  readonly variables?: Record<string, unknown>;
}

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

/** Sends an operation, first filling each example variable that it uses and gives no value. */
export const fetchWithExamples: typeof fetch = async (url, init) => {
  const send = (operation: Operation): Promise<Response> =>
    fetch(url, { ...init, body: JSON.stringify(operation) });
  let refused: Response | undefined;
  const ask: Ask = async <Data>(query: string, variables?: Record<string, unknown>) => {
    const response = await send({ query, variables });
    const { data, errors } = (await response.clone().json()) as { data: Data; errors?: unknown };
    if (!errors) return data;
    refused = response;
    throw new Error('The example could not be made.');
  };

  const operation = JSON.parse(init?.body as string) as Operation;
  const variables = { ...operation.variables };
  try {
    for (const [name, make] of Object.entries(EXAMPLES)) {
      if (new RegExp(`\\$${name}\\s*:`).test(operation.query)) variables[name] ??= await make(ask);
    }
  } catch (error) {
    if (refused) return refused;
    throw error;
  }
  return send({ ...operation, variables });
};
