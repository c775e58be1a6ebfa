// A stored format: a test pins it. Each board has a line, so that a refusal can point at it.
import { listJumps } from '../../puzzle/puzzle.js';
import { changedRules } from '../../puzzle/rules.js';
import type { BoardEntry, About } from '../format.js';

export const FORMAT = 'ladderboard';
export const VERSION = 1;

export function jsonOpening(file: About): string {
  const head = { format: FORMAT, version: VERSION, ...named(file) };
  return `${JSON.stringify(head).slice(0, -1)},"boards":[`;
}

export function jsonLine(board: BoardEntry): string {
  const { tags, puzzle } = board;
  return JSON.stringify({
    ...named(board),
    tags: tags?.length ? tags : undefined,
    rows: puzzle.rows,
    columns: puzzle.columns,
    jumps: listJumps(puzzle),
    rules: changedRules(puzzle.rules),
  });
}

export const JSON_CLOSING = '\n]}\n';

function named({ name, description }: About): About {
  return { name: name ?? undefined, description: description ?? undefined };
}
