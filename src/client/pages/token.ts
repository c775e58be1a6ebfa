import { distance, squareAnchor, type Point } from '../../engine/picture/geometry.js';
import { jumpsTaken, type Move } from '../../engine/puzzle/move.js';
import { lastSquare, startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { byId, svgElement } from './dom.js';

const PAWN = 'M-21 25Q-21 12-9 2A17 17 0 1 1 9 2Q21 12 21 25Z';
/** Enough to show the way, without covering a board on a long game. */
const TRAIL_MOVES = 200;
const MS_PER_UNIT = 1.1;
const MAX_MOVE_MS = 1_200;
/** On a board with a longer side, the token grows so that it can still be found. */
const NATURAL_SIDE = 16;

/** The playing piece and its trail, on the layer above the picture. */
export class Token {
  private readonly layer = document.querySelector<SVGSVGElement>('#pieces')!;
  private readonly trail = svgElement('path', { class: 'trail' });
  private readonly piece = svgElement('g', { id: 'token' });
  private square = 0;

  constructor(private readonly puzzle: Puzzle) {
    const growth = Math.max(1, Math.max(puzzle.rows, puzzle.columns) / NATURAL_SIDE);
    this.layer.style.setProperty('--growth', String(growth));
    this.piece.append(svgElement('path', { d: PAWN }));
    this.layer.append(this.trail, this.piece);
    document.getElementById('zoom')?.addEventListener('change', () => this.follow('instant'));
  }

  /** Puts the token where `moves` leave it, walking the last of them if `animate`. */
  show(moves: readonly Move[], animate: boolean): void {
    const routes = moves.slice(-TRAIL_MOVES).map((move) => this.routeOf(move));
    const lines = routes.map((route) => `M${route.map(({ x, y }) => `${x} ${y}`).join(' ')}`);
    this.trail.setAttribute('d', lines.join(''));

    this.square = moves.at(-1)?.to ?? startSquare(this.puzzle);
    this.piece.dataset.square = String(this.square);
    this.piece.style.transform = translation(squareAnchor(this.puzzle, this.square));
    for (const animation of this.piece.getAnimations()) animation.cancel();
    const moving = animate && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (moving) this.travel(routes.at(-1)!);
    this.follow(moving ? 'smooth' : 'instant');
  }

  /** Square by square, back again after a bounce, and then along each jump. */
  private routeOf(move: Move): Point[] {
    const { from, roll, landed } = move;
    const staysPut = landed === from && this.puzzle.rules.overshoot === 'STAY';
    const farthest = staysPut ? from : Math.min(from + roll, lastSquare(this.puzzle));
    const squares: number[] = [];
    for (let square = from; square <= farthest; square++) squares.push(square);
    for (let square = farthest - 1; square >= landed; square--) squares.push(square);
    for (const { to } of jumpsTaken(this.puzzle, move)) squares.push(to);
    return squares.map((square) => squareAnchor(this.puzzle, square));
  }

  private travel(route: readonly Point[]): void {
    let length = 0;
    const reached = route.map((point, i) => (length += distance(route[i - 1] ?? point, point)));
    if (length === 0) return;
    this.piece.animate(
      route.map((point, i) => ({ transform: translation(point), offset: reached[i]! / length })),
      { duration: Math.min(MAX_MOVE_MS, 150 + length * MS_PER_UNIT), easing: 'ease-in-out' },
    );
  }

  /** Keeps the token in the middle of a zoomed board. */
  private follow(behavior: ScrollBehavior): void {
    const viewport = byId('viewport');
    const { x, y } = squareAnchor(this.puzzle, this.square);
    const onScreen = new DOMPoint(x, y).matrixTransform(this.layer.getScreenCTM()!);
    const box = viewport.getBoundingClientRect();
    viewport.scrollBy({
      left: onScreen.x - box.left - box.width / 2,
      top: onScreen.y - box.top - box.height / 2,
      behavior,
    });
  }
}

function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
