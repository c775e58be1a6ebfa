// The server's list and the browser's commentary both use these words.
import { jumpsTaken, type Move } from '../../../engine/puzzle/move.js';
import { lastSquare, type Puzzle } from '../../../engine/puzzle/puzzle.js';

const MAX_JUMPS_NAMED = 3;

/** What a roll did: "to 4, up a ladder to 14". */
export function outcomeInWords(puzzle: Puzzle, move: Move): string {
  const jumps = jumpsTaken(puzzle, move);
  const rides =
    jumps.length > MAX_JUMPS_NAMED
      ? [`along ${jumps.length} jumps to ${move.to}`]
      : jumps.map(({ from, to }) => `${to > from ? 'up a ladder' : 'down a snake'} to ${to}`);
  return [walkInWords(puzzle, move), ...rides].join(', ');
}

function walkInWords(puzzle: Puzzle, { from, roll, landed }: Move): string {
  if (from + roll <= lastSquare(puzzle)) return `to ${landed}`;
  return {
    STAY: `too far, so stay on ${landed}`,
    BOUNCE: `bounce back to ${landed}`,
    WIN: `past the end, which counts as ${landed}`,
  }[puzzle.rules.overshoot];
}

export function moveInWords(puzzle: Puzzle, move: Move): string {
  return `Roll ${move.roll}: ${outcomeInWords(puzzle, move)}.`;
}

export function placeInWords(square: number): string {
  return square === 0 ? 'off the board' : `on square ${square}`;
}
