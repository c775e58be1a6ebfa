import type { Grid } from '../../dist/engine/puzzle/grid.js';

/**
 * LeetCode 909 as it is usually answered: a breadth-first search that tries six rolls from every
 * square, on the nested arrays as given. It shares no code with Ladderboard, so it also checks it.
 */
export function textbookMoves(board: Grid): number {
  const side = board.length;
  const last = side * side;
  const moves = new Array<number>(last + 1).fill(-1);
  const queue = [1];
  moves[1] = 0;
  // An index, since `shift` would make it quadratic on a large board.
  for (let head = 0; head < queue.length; head++) {
    const from = queue[head]!;
    for (let landed = from + 1; landed <= Math.min(from + 6, last); landed++) {
      const rowsBelow = Math.floor((landed - 1) / side);
      const along = (landed - 1) % side;
      const cell = board[side - 1 - rowsBelow]![rowsBelow % 2 === 0 ? along : side - 1 - along]!;
      const to = cell === -1 ? landed : cell;
      if (moves[to] !== -1) continue;
      moves[to] = moves[from]! + 1;
      if (to === last) return moves[to];
      queue.push(to);
    }
  }
  return moves[last]!;
}
