import type { FastifyInstance, FastifyReply } from 'fastify';
import { EXPORT_FORMATS } from '../../engine/formats/format.js';
import { OVERLAYS } from '../../engine/picture/draw.js';
import { findBoard } from '../../services/boards/find.js';
import type { Caller } from '../../services/caller.js';
import { findCollection } from '../../services/collections/collections.js';
import { exportCollection } from '../../services/exports.js';
import { pictureOf } from '../../services/play/pictures.js';
import { findBoardUnderLink, openShareLink } from '../../services/sharing/share-links.js';
import type { Board, Collection } from '../../store/model.js';
import { DOWNLOADS, sendBoardDownload, sendDownload } from './downloads.js';
import { boardPage } from './pages/board.js';
import { collectionPage } from './pages/collection.js';
import { readChoice, readPictureOptions, readText, type Parameters } from './parameters.js';
import { sendNotFound, sendPage, sendPicture } from './replies.js';

interface Address {
  readonly id: string;
  readonly token: string;
}

type Find<Thing> = (caller: Caller, address: Address) => Promise<Thing | null>;
type Show<Thing> = (reply: FastifyReply, thing: Thing, query: Parameters) => Promise<FastifyReply>;

const ownBoard: Find<Board> = (caller, { id }) => findBoard(caller, id);
const linkedBoard: Find<Board> = (caller, { token, id }) => findBoardUnderLink(caller, token, id);

export function storedRoutes(app: FastifyInstance): void {
  /** Access comes before the query is read, so that no other answer tells that a thing exists. */
  function route<Thing>(path: string, find: Find<Thing>, show: Show<Thing>): void {
    app.get<{ Params: Address; Querystring: Parameters }>(path, async (request, reply) => {
      const thing = await find(request.caller, request.params);
      return thing ? show(reply, thing, request.query) : sendNotFound(reply);
    });
  }

  route('/b/:id', ownBoard, showBoard);
  route('/b/:id.svg', ownBoard, showPicture);
  route('/c/:id', (caller, { id }) => findCollection(caller, id), showCollection);
  route('/s/:token', (caller, { token }) => openShareLink(caller, token), showEither);
  route('/s/:token/b/:id', linkedBoard, showBoard);
  route('/s/:token/b/:id.svg', linkedBoard, showPicture);
}

const showBoard: Show<Board> = async (reply, board, query) => {
  const download = readChoice(query, 'download', DOWNLOADS);
  if (download) {
    return sendBoardDownload(reply, { playable: board, name: board.name }, download, query);
  }
  const overlay = readChoice(query, 'overlay', OVERLAYS);
  return sendPage(reply, await boardPage(reply.request.caller, board, overlay));
};

const showPicture: Show<Board> = async (reply, board, query) =>
  sendPicture(reply, await pictureOf(reply.request.caller, board, ...readPictureOptions(query)));

const showCollection: Show<Collection> = async (reply, collection, query) => {
  const { caller } = reply.request;
  const format = readChoice(query, 'download', EXPORT_FORMATS);
  if (format) {
    const content = await exportCollection(caller, collection, format);
    return sendDownload(reply, collection.name, format, content);
  }
  return sendPage(reply, await collectionPage(caller, collection, readText(query, 'after')));
};

const showEither: Show<Board | Collection> = (reply, thing, query) =>
  thing.kind === 'board' ? showBoard(reply, thing, query) : showCollection(reply, thing, query);
