// Reading how the players have done.
import { attemptBytes, markOf, totalsOf } from '../../store/challenges/marks.js';
import type { Attempt, Mark, OnVisit, Player, Visit } from '../../store/challenges/model.js';
import { listOfPlayers } from '../../store/lists/plain-lists.js';
import { owns, showsAttempts, showsStandings } from '../access.js';
import type { Caller } from '../caller.js';
import {
  eachById,
  listing,
  loadEdges,
  type Listing,
  type ListRequest,
  type Load,
} from '../listing.js';
import { shownPuzzles } from './find.js';
import { CHALLENGE_LIMITS } from './limits.js';

export function listStandings(
  caller: Caller,
  visit: Visit,
  request: ListRequest,
): Listing<OnVisit<Player>> | null {
  if (!showsStandings(caller, visit)) return null;
  return listing(caller, listOfPlayers(visit.id), request, playerLoader(caller, visit));
}

function playerLoader({ backend }: Caller, visit: Visit): Load<OnVisit<Player>> {
  return eachById(async (id) => {
    const player = await backend.load.challenges.playerById(id);
    return player && { ...player, visit };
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
  const list = listOfPlayers(visit.id);
  // In one read: between pages, a player who climbs would be missed.
  const listed = await caller.pager.page(list, { limit: CHALLENGE_LIMITS.players });
  const players = await loadEdges(caller, list, listed, playerLoader(caller, visit));
  const heading = [
    'Player',
    'Solved',
    'Finished',
    'Attempts',
    ...puzzles.map(({ number, name }) => textCell(`${number}. ${name}`)),
  ];
  const rows = players.map(({ node: player }) => {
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
  caller.budget.charge('characterSent', csv.length);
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
