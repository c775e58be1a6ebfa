// Reading how the players have done.
import { attemptBytes, markOf, standingOf, totalsOf } from '../../store/challenges/marks.js';
import type { Attempt, Mark, Player } from '../../store/challenges/model.js';
import { countPlayers, readStandings } from '../../store/challenges/players.js';
import { owns } from '../access.js';
import type { Caller } from '../caller.js';
import type { Listing } from '../listing.js';
import { plainListing, type PageRequest } from '../plain-listing.js';
import { showsAttempts, showsStandings, type OnVisit, type Visit } from './disclosure.js';
import { shownPuzzles } from './find.js';
import { CHALLENGE_LIMITS } from './limits.js';

/** About what one puzzle's mark takes in a player's row. */
const MARK_LENGTH = 64;

export function listStandings(
  caller: Caller,
  visit: Visit,
  request: PageRequest,
): Listing<OnVisit<Player>> | null {
  if (!showsStandings(caller, visit)) return null;
  const { database } = caller.backend;
  return plainListing<OnVisit<Player>>(caller, request, {
    scope: visit.id,
    keyType: 'string',
    cursorOf: (player) => ({ key: standingOf(player), id: player.id }),
    lengthOf: ({ marks }) => MARK_LENGTH * Object.keys(marks).length,
    count: () => countPlayers(database, visit.id),
    read: async (limit, after) =>
      (await readStandings(database, visit.id, limit, after)).map((player) => ({
        ...player,
        visit,
      })),
  });
}

export async function attemptsOf(
  caller: Caller,
  player: OnVisit<Player>,
  puzzle?: number,
): Promise<OnVisit<Attempt>[]> {
  const size = puzzle === undefined ? totalsOf(player) : markOf(player, puzzle);
  if (size.attempts === 0 || !showsAttempts(caller, player)) return [];
  caller.budget.charge('characterSent', attemptBytes(size));
  const attempts = await caller.backend.load.challenges.attempts({ playerId: player.id, puzzle });
  return attempts.map((attempt) => ({ ...attempt, visit: player.visit }));
}

/** CSV with a row for each player, best first, and a column for each puzzle. */
export async function exportMarks(caller: Caller, visit: Visit): Promise<string | null> {
  if (!owns(caller, visit)) return null;
  const puzzles = await shownPuzzles(caller, visit);
  const { backend, budget, scheduler } = caller;
  const { database } = backend;
  budget.charge(
    'byteLoaded',
    MARK_LENGTH * puzzles.length * (await countPlayers(database, visit.id)),
  );
  // In one read: between pages, a player who climbs would be missed.
  const players = await scheduler.scan(() =>
    readStandings(database, visit.id, CHALLENGE_LIMITS.players),
  );
  const heading = [
    'Player',
    'Solved',
    'Finished',
    'Attempts',
    ...puzzles.map(({ number, name }) => textCell(`${number}. ${name}`)),
  ];
  const rows = players.map((player) => {
    const { solved, finished, attempts } = totalsOf(player);
    return [
      textCell(player.name),
      solved,
      finished,
      attempts,
      ...puzzles.map(({ number }) => markCell(markOf(player, number))),
    ];
  });
  const csv = [heading, ...rows].map((row) => `${row.join(',')}\r\n`).join('');
  budget.charge('characterSent', csv.length);
  return csv;
}

function markCell({ solved, finished, attempts }: Mark): string {
  if (solved) return 'solved';
  if (finished) return 'finished';
  return attempts > 0 ? 'tried' : '';
}

/** A spreadsheet takes a cell that begins like a formula for one, even in quotes, unless an apostrophe leads. */
function textCell(text: string): string {
  const plain = /^[=+\-@]/.test(text.normalize('NFKC')) ? `'${text}` : text;
  return `"${plain.replaceAll('"', '""')}"`;
}
