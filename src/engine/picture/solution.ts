import { jumpsTaken, playRolls, type Move } from '../puzzle/move.js';
import { lastSquare, type Puzzle } from '../puzzle/puzzle.js';
import { countOf } from '../../common/wording.js';
import { solve } from '../search/search.js';
import { element } from './element.js';
import { squareAnchor } from './geometry.js';
import type { DrawnOverlay } from './overlay.js';
import { markup, type Markup } from '../../common/markup.js';
import type { Palette } from './palette.js';

const ROLLS_LISTED = 12;
/** A roll that climbs more rows than this is drawn straight, which bounds the size of a route. */
const MAX_ROWS_WALKED = 6;

/** On a large board, marks grow so that they can be found with the whole of it in view. */
function boldness({ rows, columns }: Puzzle): number {
  return Math.min(4, Math.ceil(Math.min(rows, columns) / 25));
}

/** One shortest game with its moves numbered, or the square where the token is blocked. */
export function solutionOverlay(puzzle: Puzzle, palette: Palette): DrawnOverlay {
  const { moves, rolls, farthestSquare } = solve(puzzle);
  if (moves === -1) return blockedOverlay(puzzle, farthestSquare, palette);

  const path = playRolls(puzzle, rolls);
  const ridden = new Set(path.flatMap((move) => jumpsTaken(puzzle, move).map(({ from }) => from)));
  const heading = `Shortest game: ${countOf(moves, 'roll')}`;
  const listed = rolls.slice(0, ROLLS_LISTED).join(', ') + (moves > ROLLS_LISTED ? ', …' : '.');
  const detail = moves === 0 ? 'The token starts on the last square.' : `Roll ${listed}`;
  return {
    isFaded: ({ from }) => !ridden.has(from),
    marks: moves > 0 && [drawRoute(puzzle, path, palette), drawBadges(puzzle, path, palette)],
    caption: { heading, detail },
    description: `${heading}. ${detail}`,
  };
}

function blockedOverlay(puzzle: Puzzle, farthest: number, palette: Palette): DrawnOverlay {
  const { x, y } = squareAnchor(puzzle, farthest);
  const { fill, ink } = palette.alarm;
  const heading = 'No game can finish';
  const detail =
    farthest === 0
      ? 'The token never gets onto the board.'
      : `The token never rests beyond square ${farthest}.`;
  return {
    paintOf: (square) => {
      if (square === farthest) return palette.alarm;
      return square > farthest && square < lastSquare(puzzle) ? palette.unvisited : undefined;
    },
    // A no-entry sign, ringed on a large board.
    marks: element(
      'g',
      { 'data-blocked': farthest, stroke: ink },
      element('circle', { cx: x, cy: y, r: 22, fill, 'stroke-width': 4 }),
      element('path', { d: `M${x - 13} ${y}h26`, 'stroke-width': 8 }),
      boldness(puzzle) > 1 &&
        element('circle', {
          cx: x,
          cy: y,
          r: 50 * boldness(puzzle),
          fill: 'none',
          stroke: fill,
          'stroke-width': 9 * boldness(puzzle),
        }),
    ),
    caption: { heading, detail },
    description: `${heading}. ${detail}`,
  };
}

/** A solid line where the token walks, and a dotted one where it rides a jump. */
function drawRoute(puzzle: Puzzle, path: readonly Move[], { route }: Palette): Markup {
  const line = (squares: readonly number[]): string => {
    const points = squares.map((square) => squareAnchor(puzzle, square));
    return `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
  };
  const riding = path.filter(({ landed, to }) => landed !== to);
  const walks = path.map((move) => line(squaresWalked(puzzle, move))).join('');
  const rides = riding
    .map((move) => line([move.landed, ...jumpsTaken(puzzle, move).map(({ to }) => to)]))
    .join('');
  const stops = [path[0]!.from, ...riding.map(({ landed }) => landed)];
  const dots = stops.map((square) => line([square, square])).join('');

  const width = 9 * boldness(puzzle);
  const cased = (d: string, thickness: number, dashes?: string): Markup[] => {
    const stroked = (stroke: string, width: number): Markup =>
      element('path', { d, stroke, 'stroke-width': width, 'stroke-dasharray': dashes });
    return [stroked(route.ink, thickness + 5), stroked(route.fill, thickness)];
  };
  return element(
    'g',
    { fill: 'none', 'stroke-linecap': 'round' },
    rides !== '' && cased(rides, width, `0 ${2 * width}`),
    cased(walks, width),
    cased(dots, width + 13),
  );
}

/** The ends of a roll's walk, and the squares between them where it turns. */
function squaresWalked(puzzle: Puzzle, { from, roll, landed }: Move): number[] {
  const { columns } = puzzle;
  const entersBoard = from === 0 && puzzle.rules.entryRolls !== null;
  const farthest = entersBoard ? landed : Math.min(from + roll, lastSquare(puzzle));
  const corners = (low: number, high: number): number[] => {
    const squares: number[] = [];
    if (high - low > MAX_ROWS_WALKED * columns) return squares;
    for (let end = Math.ceil(low / columns) * columns; end < high; end += columns) {
      squares.push(end, end + 1);
    }
    return squares;
  };
  const out = [from, ...corners(from, farthest), farthest];
  return landed === farthest ? out : [...out, ...corners(landed, farthest).reverse(), landed];
}

/** Each move's number, where it ends. A shortest game never rests on a square twice. */
function drawBadges(puzzle: Puzzle, path: readonly Move[], { route }: Palette): Markup {
  const places = path.map(({ to }) => squareAnchor(puzzle, to));
  const radius = 17 + 5 * boldness(puzzle);
  const digits = Math.max(2, String(path.length).length);
  const fontSize = Math.floor((3.5 * radius) / (digits + 1));
  const drop = Math.round(0.35 * fontSize);
  return element(
    'g',
    { 'data-moves': path.length, 'font-size': fontSize, 'text-anchor': 'middle', fill: route.ink },
    element(
      'g',
      { fill: route.fill, stroke: route.ink, 'stroke-width': 3 },
      places.map(({ x, y }) => markup`<circle cx="${x}" cy="${y}" r="${radius}"/>`),
    ),
    places.map(({ x, y }, index) => markup`<text x="${x}" y="${y + drop}">${index + 1}</text>`),
  );
}
