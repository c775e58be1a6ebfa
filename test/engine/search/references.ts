// Plain, slow searches that share no code with src/, for the property tests to compare with.

function breadthFirst(start, last, nextSquares) {
  let layer = new Map([[start, 1n]]);
  const seen = new Set([start]);
  for (let moves = 0; layer.size > 0; moves++) {
    if (layer.has(last)) return { moves, games: layer.get(last), farthestSquare: last };
    const next = new Map();
    for (const [square, games] of layer) {
      for (const to of nextSquares(square)) {
        if (!seen.has(to)) next.set(to, (next.get(to) ?? 0n) + games);
      }
    }
    for (const square of next.keys()) seen.add(square);
    layer = next;
  }
  return { moves: -1, games: 0n, farthestSquare: Math.max(...seen) };
}

/** LeetCode 909, turning each square into a row and a column. */
export function byRowAndColumn(grid) {
  const [rows, columns] = [grid.length, grid[0].length];
  const distance = new Map([[1, 0]]);
  for (const [square, moves] of distance) {
    if (square === rows * columns) return moves;
    for (let next = square + 1; next <= Math.min(square + 6, rows * columns); next++) {
      const row = Math.floor((next - 1) / columns);
      const along = (next - 1) % columns;
      const cell = grid[rows - 1 - row][row % 2 ? columns - 1 - along : along];
      const to = cell === -1 ? next : cell;
      if (!distance.has(to)) distance.set(to, moves + 1);
    }
  }
  return -1;
}

/** Any rules, on the board flattened into one list. */
export function byFlattening(grid, rules, from) {
  const cells = [
    -1,
    ...grid.toReversed().flatMap((row, index) => (index % 2 ? row.toReversed() : row)),
  ];
  const last = cells.length - 1;
  const faces = Array.from({ length: rules.faces }, (_, i) => i + 1).filter(
    (face) => rules.weights?.[face - 1] !== 0,
  );
  let totals = [0];
  for (let die = 0; die < rules.dice; die++) {
    totals = [...new Set(totals.flatMap((total) => faces.map((face) => total + face)))];
  }

  const rest = (square, roll) => {
    let at = square + roll;
    if (at > last && rules.overshoot === 'STAY') return square;
    if (at > last && rules.overshoot === 'WIN') return last;
    if (at > last) at = Math.max(1, 2 * last - at);
    if (cells[at] !== -1) at = cells[at];
    while (rules.chainJumps && at !== last && cells[at] !== -1) at = cells[at];
    return at;
  };
  return {
    rest,
    ...breadthFirst(from, last, (square) => totals.map((roll) => rest(square, roll))),
  };
}
