import { countOf } from '../../common/wording.js';
import { client, refreshScreen } from '../api/client.js';
import { DeleteBoardsDocument, UndeleteBoardsDocument } from '../generated/graphql.js';
import { notify } from '../ui/notices.js';

/** Asks no question first, because it can be undone. */
export async function deleteBoards(ids: string[]): Promise<void> {
  await client.mutate({
    mutation: DeleteBoardsDocument,
    variables: { ids },
    update(cache) {
      for (const id of ids) cache.evict({ id: cache.identify({ __typename: 'Board', id }) });
    },
  });
  notify(`Moved ${countOf(ids.length, 'board')} to the trash.`, () => undeleteBoards(ids));
  await refreshScreen();
}

export async function undeleteBoards(ids: string[]): Promise<void> {
  await client.mutate({ mutation: UndeleteBoardsDocument, variables: { ids } });
  notify(`Brought back ${countOf(ids.length, 'board')}, as private.`);
  await refreshScreen();
}
