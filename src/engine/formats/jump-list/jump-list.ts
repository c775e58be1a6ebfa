import { jumpKind, listJumps, type JumpKind, type Puzzle } from '../../puzzle/puzzle.js';
import { countOf } from '../../../common/wording.js';
import { MOST_TOLD, skipped } from '../assumptions.js';
import { DISTANCES_ADVICE } from '../lookalikes.js';
import { takeSizeLine } from './size-line.js';
import { isSetting, WordChecks } from './words.js';
import {
  addJump,
  checkLabel,
  Fault,
  newDraft,
  quote,
  type Draft,
  type StatedSize,
} from '../draft.js';
import { Labels } from './labels.js';
import { HOW_TO_WRITE, Pairing, type Pair } from './pairing.js';
import { Scanner } from '../text/scanner.js';
import { overlap } from '../text/size.js';
import { meaningOf, orient, type Meaning } from '../text/vocabulary.js';

export function writeJumpList(puzzle: Puzzle): string {
  const lines = listJumps(puzzle).map(({ from, to }) => `${from} -> ${to}`);
  return `Size: ${puzzle.rows} x ${puzzle.columns}\n${lines.join('\n') || 'No jumps'}\n`;
}

/** Pairs of squares in code or in words. `allowRuns` accepts an unlabelled `4, 14, 28, 84`. */
export function* readJumpList(text: string, allowRuns: boolean): Generator<Draft> {
  const scanner = new Scanner(text);
  const acceptsRuns = allowRuns || text.includes('Map.of(');
  let board = new BoardReader(scanner, acceptsRuns);
  let last = scanner.token;
  while (scanner.next() !== 'end') {
    if (board.endsHere()) {
      yield board.finish();
      board = new BoardReader(scanner, acceptsRuns);
    }
    board.read();
    if (scanner.token !== 'newline' && scanner.token !== 'separator') last = scanner.token;
  }
  // An excerpt may lack its outer brackets' ends, but not that of its last jump.
  if (scanner.depth > 0 && last !== 'close') throw scanner.cutShort();
  const draft = board.finish();
  if (board.hasContent) yield draft;
}

const COUNT_AFTER = / ?\((\d{1,9})\)(?=:| {0,9}\n)/y;
const COUNT_BEFORE = / (snake|chute|ladder)(?:s\b|:\n)/iy;
const ASSIGNS_NUMBER = /["']? ?[:=] ?["']?\d/y;
const JOINED_AHEAD = / ?[-=]{1,9}>|-\d| to\b/y;
const JUMPS_BELOW = /\n(?:[^\n]{0,20}\n)?[^\n\d]{0,20}\d/y;
const AFTER_BARE_PAIR = /(?<=(?:^|\n) {0,9}\d{1,9}[ ,\t]{1,9}\d{1,9})[ \t]*\n/y;
const ENDS_STATEMENT = /;|(?<=\] {0,9}= {0,9}\d{1,9})/y;

class BoardReader {
  private readonly draft: Draft;
  private readonly pairing: Pairing;
  private readonly labels: Labels;
  private readonly words: WordChecks;
  /** The first pair stands bare on a line of its own, and then these are the others' labels. */
  private labelsBelowBarePair?: Set<JumpKind | undefined>;
  private readonly found = { SNAKE: 0, LADDER: 0 };
  /** As in "3 ladders" or "Snakes (7)". */
  private readonly announced = new Map<JumpKind, { count: number; line: number }>();
  private nextIsNoSquare = false;
  private itemNumber?: number;
  private line = { numbers: 0, isNumbered: false, hasUnknownWord: false };

  constructor(
    private readonly scanner: Scanner,
    private readonly acceptsRuns: boolean,
  ) {
    this.draft = { ...newDraft(Math.max(scanner.line, 1)), isList: true };
    this.words = new WordChecks(scanner);
    this.pairing = new Pairing(scanner);
    this.labels = new Labels(scanner);
  }

  get hasContent(): boolean {
    return this.draft.jumps.length > 0 || this.labels.sawEmptyList;
  }

  /** Whether the scanner's token belongs to another board. */
  endsHere(): boolean {
    const { token, title, size } = this.scanner;
    if (!this.hasContent) return false;
    if (token === 'word') return this.labels.reopensList;
    if (token !== 'size' && token !== 'title') return false;
    if (overlap(size, this.draft.size)) return true;
    if (token === 'size' || title!.hasNumbers) return false;
    // Until a board has both kinds, a title may only be another word for the second.
    const isComplete = this.found.SNAKE > 0 && this.found.LADDER > 0;
    return title!.isHeading || (isComplete && this.scanner.ahead(JUMPS_BELOW) !== null);
  }

  read(): void {
    const { scanner } = this;
    const { token } = scanner;
    if (token === 'number') return this.readNumber();
    if (token === 'word') return this.readWord(meaningOf(scanner.text));
    if (token === 'title' && scanner.title!.hasNumbers) {
      if (this.hasContent) throw scanner.unexpected(`among the jumps; ${HOW_TO_WRITE}`);
      this.noteSkipped('title');
    }
    if (token === 'other' && scanner.text === '+' && scanner.ahead(/\d/y)) {
      throw scanner.unexpected(`before a number, which makes it a distance; ${DISTANCES_ADVICE}`);
    }
    if (token === 'size' || token === 'title') this.stateSize(scanner.size);
    if (token === 'dimensions') this.readDimensions();
    if (token === 'newline') this.line = { numbers: 0, isNumbered: false, hasUnknownWord: false };
    this.labels.noteMark();
    this.pairing.noteMark();
  }

  finish(): Draft {
    this.pairing.checkNoneWaiting();
    for (const [kind, { count, line }] of this.announced) {
      if (this.found[kind] === count) continue;
      const message = `The text announces ${countOf(count, kind.toLowerCase())} but lists ${this.found[kind]}; make them agree.`;
      throw new Fault(line, message);
    }
    if (this.labelsBelowBarePair) takeSizeLine(this.draft, this.labelsBelowBarePair);
    return this.draft;
  }

  private noteSkipped(what: string): void {
    const { text, line } = this.scanner;
    const { assumptions } = this.draft;
    if (assumptions.length <= MOST_TOLD)
      assumptions.push(skipped(`the ${what} ${quote(text)}`, line));
  }

  private stateSize(size: StatedSize): void {
    const stated = this.draft.size;
    const keys = Object.keys(size) as (keyof StatedSize)[];
    if (keys.some((key) => (stated[key] ?? size[key]) !== size[key])) {
      throw this.scanner.unexpected('after another size; state one size for a board.');
    }
    Object.assign(stated, size);
  }

  /** `moves[101]` has a slot for each square, and perhaps one to spare. */
  private readDimensions(): void {
    const length = Number(/^\[(\d+)\]$/.exec(this.scanner.text)?.[1]);
    if (this.labels.kind || !length || !this.scanner.ahead(/ ?(?:[;\n]|$)/y)) return;
    this.stateSize({ squares: Number.isInteger(Math.sqrt(length - 1)) ? length - 1 : length });
  }

  private readWord(meaning: Meaning): void {
    const { scanner, labels, line } = this;
    const { isKnown, isLabel, isPlural, kind, senses } = meaning;
    this.words.check(meaning, this.pairing.isWaiting);
    if (!this.pairing.isWaiting && isSetting(scanner, meaning)) {
      this.noteSkipped('setting');
      this.nextIsNoSquare = true;
    }
    line.hasUnknownWord = !isLabel && (line.hasUnknownWord || !isKnown);
    if (isKnown && senses.has('index') && !meaning.end && scanner.ahead(ASSIGNS_NUMBER)) {
      this.nextIsNoSquare = true;
    }
    if (isLabel && labels.looksBack(meaning)) checkLabel(this.draft, kind);
    else if (isLabel) labels.noteLabel(meaning);

    const count = kind && isPlural && scanner.ahead(COUNT_AFTER);
    if (count) {
      this.announced.set(kind, { count: Number(count[1]), line: scanner.line });
      this.nextIsNoSquare = true;
    }
    // In `dest[3] = 27` the name is for the value, and not for the number that comes next.
    const namesValue = meaning.end === 'to' && !isLabel && scanner.ahead(/\[ *\d+ *\] *=/y);
    const legend = this.pairing.noteWord(namesValue ? { ...meaning, end: undefined } : meaning);
    if (legend === 'to' && line.numbers > 0 && labels.legend !== 'to' && !scanner.ahead(/\)?:/y)) {
      throw scanner.unexpected('after the jumps that it explains; put the order above them.');
    }
    labels.legend = legend ?? labels.legend;
  }

  private readNumber(): void {
    const { scanner } = this;
    const { value, line } = scanner;
    const isFirstOnLine = this.line.numbers++ === 0;
    const counted = !this.pairing.isWaiting && scanner.ahead(COUNT_BEFORE);
    if (this.nextIsNoSquare) {
      this.nextIsNoSquare = false;
    } else if (counted) {
      this.announced.set(meaningOf(counted[1]!).kind!, { count: value, line });
    } else if (isFirstOnLine && this.isItemNumber()) {
      this.itemNumber = value;
      this.line.isNumbered = true;
    } else {
      const pair = this.pairing.takeNumber();
      if (pair) this.addPair(pair);
    }
  }

  /** The first of three numbers on a line, in a list whose lines all count up so. */
  private isItemNumber(): boolean {
    const { scanner, itemNumber } = this;
    const counts =
      itemNumber === undefined
        ? scanner.value <= 1 && this.draft.jumps.length === 0
        : scanner.value <= 1 || scanner.value === itemNumber + 1;
    if (!counts || scanner.depth > 0 || scanner.ahead(JOINED_AHEAD)) return false;
    return scanner.numbersOnLine() === 3;
  }

  private addPair(pair: Pair): void {
    const { kind, legend } = this.labels;
    const doubt = this.doubtAbout(pair);
    if (doubt) throw new Fault(pair.line, `Found ${pair.squares.join(' and ')}${doubt}`);
    const jump = orient(pair.squares, pair.firstEnd ?? legend ?? 'from', kind, pair.line);
    this.labelsBelowBarePair?.add(kind);
    if (this.draft.jumps.length === 0 && !kind && this.scanner.ahead(AFTER_BARE_PAIR)) {
      this.labelsBelowBarePair = new Set();
    }
    addJump(this.draft, jump, pair.line, kind);
    this.found[jumpKind(jump)]++;
    this.labels.noteJump(pair.line);
  }

  /** Why two numbers that pair off may still be no jump. */
  private doubtAbout({ squares, line, isLoose, isInRun }: Pair): string | undefined {
    const { scanner, labels } = this;
    if (isLoose && this.itemNumber !== undefined && !this.line.isNumbered) {
      return ', but the lines above have three numbers; number every jump or none.';
    }
    if (isInRun && !labels.kind && !this.acceptsRuns) {
      return ' in a run of numbers; write one jump a line, or give format JUMP_LIST if all are pairs.';
    }
    if (labels.kind || scanner.depth > 0) return undefined;
    // "Players: 2-4", and "start = 1" above "end = 100".
    const isInProse =
      isLoose &&
      this.line.hasUnknownWord &&
      scanner.numbersOnLine() === 2 &&
      !scanner.ahead(ENDS_STATEMENT);
    const spansBoard =
      !labels.isInForce &&
      line < scanner.line &&
      squares[0] === 1 &&
      Number.isInteger(Math.sqrt(squares[1]));
    return isInProse || spansBoard
      ? `, which could be a jump or part of a remark; ${HOW_TO_WRITE}`
      : undefined;
  }
}
