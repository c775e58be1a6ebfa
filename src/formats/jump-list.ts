import { jumpKind, listJumps, type JumpKind, type Puzzle } from '../puzzle/puzzle.js';
import { countOf } from '../puzzle/refusal.js';
import { addJump, checkLabel, Fault, newDraft, type Draft, type StatedSize } from './draft.js';
import { Pairing, type Pair } from './pairing.js';
import { Scanner } from './scanner.js';
import { overlap } from './size.js';
import { meaningOf, orient, type End, type Meaning } from './vocabulary.js';

export function writeJumpList(puzzle: Puzzle): string {
  const lines = listJumps(puzzle).map(({ from, to }) => `${from} -> ${to}`);
  return `Size: ${puzzle.rows} x ${puzzle.columns}\n${lines.join('\n') || 'No jumps'}\n`;
}

/** Pairs of squares in code or in words. `allowRuns` accepts an unlabelled `4, 14, 28, 84`. */
export function* readJumpList(text: string, allowRuns: boolean): Generator<Draft> {
  const scanner = new Scanner(text);
  let board = new BoardReader(scanner, allowRuns);
  let last = scanner.token;
  while (scanner.next() !== 'end') {
    if (board.endsHere()) {
      yield board.finish();
      board = new BoardReader(scanner, allowRuns);
    }
    board.read();
    if (scanner.token !== 'newline') last = scanner.token;
  }
  if (scanner.depth > 0 && last !== 'close') {
    throw new Fault(scanner.line, 'The text ends inside a bracket; the list may be cut short.');
  }
  const draft = board.finish();
  if (board.hasContent) yield draft;
}

/** A word such as "Snakes" or `ladderMap`, and how far it reaches. */
interface Label {
  readonly kind?: JumpKind;
  readonly line: number;
  readonly depth: number;
  isUsed: boolean;
}

const NUMBER_FOLLOWS = /[^\n\d,;)}|]{0,60}\d/y;
const OPENS_LIST = /["']? ?[:=]\s{0,9}([[{])?/y;
const EMPTY_LIST = /["']?[ :=]{1,4}(?:none\b|\[ ?\]|\{ ?\})|(?<=\bno \w{1,20})/iy;
const COUNT_AFTER = / ?\((\d{1,9})\)(?=:| *\n)/y;
const COUNT_BEFORE = / (snake|chute|ladder)s\b/iy;
const JOINED_AHEAD = / ?[-=]+>|-\d| to\b/y;

class BoardReader {
  private readonly draft: Draft;
  private readonly pairing: Pairing;
  private label?: Label;
  private legend?: End;
  /** The names of the lists so far; one that comes again starts another board. */
  private readonly lists = new Set<string>();
  private openList?: string;
  private readonly counts = new Map<JumpKind, { count: number; line: number }>();
  private readonly kinds = new Set<JumpKind>();
  private saysEmpty = false;
  /** The latest jump may still be labelled from behind, as in "4 -> 14 (ladder)". */
  private awaitsLabel = false;
  private skipsNumber = false;
  private itemNumber?: number;
  private thisLine = { numbers: 0, isNumbered: false, hasUnknownWord: false };

  constructor(
    private readonly scanner: Scanner,
    private readonly allowRuns: boolean,
  ) {
    this.draft = newDraft(scanner.line || 1);
    this.pairing = new Pairing(scanner);
  }

  get hasContent(): boolean {
    return this.draft.jumps.length > 0 || this.saysEmpty;
  }

  /** Whether the scanner's token belongs to another board. */
  endsHere(): boolean {
    const { scanner, draft } = this;
    if (!this.hasContent) return false;
    if (scanner.token === 'size') return overlap(scanner.size, draft.size);
    if (scanner.token === 'title') {
      const { isHeading, size, hasNumbers } = scanner.title!;
      const isName =
        this.kinds.size === 2 &&
        !hasNumbers &&
        scanner.ahead(/\n(?:[^\n]{0,20}\n)?[^\n\d]{0,20}\d/y);
      return isHeading || overlap(size, draft.size) || Boolean(isName);
    }
    if (scanner.token !== 'word' || !this.lists.has(scanner.text)) return false;
    const opening = scanner.ahead(OPENS_LIST);
    return opening !== null && (opening[1] !== undefined || this.openList !== scanner.text);
  }

  read(): void {
    const { scanner } = this;
    if (scanner.token === 'number') return this.readNumber();
    if (scanner.token === 'word') return this.readWord(meaningOf(scanner.text));
    if (scanner.token === 'size') this.stateSize(scanner.size);
    else if (scanner.token === 'title') this.readTitle();
    else if (scanner.token === 'dimensions') this.readDimensions();
    else this.endScopes();
    this.pairing.noteMark();
  }

  finish(): Draft {
    this.pairing.checkNoneWaiting();
    for (const [kind, { count, line }] of this.counts) {
      const found = this.draft.jumps.filter((jump) => jumpKind(jump) === kind).length;
      if (found === count) continue;
      throw new Fault(
        line,
        `The text announces ${countOf(count, kind.toLowerCase())} but lists ${found}; make them agree.`,
      );
    }
    return this.draft;
  }

  private readTitle(): void {
    const { size, hasNumbers } = this.scanner.title!;
    if (hasNumbers && this.hasContent) {
      throw this.scanner.unexpected(
        'among the jumps; write a jump as in 4 -> 14, and put # before a remark.',
      );
    }
    this.stateSize(size);
    this.label = undefined;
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
    if (this.label?.kind || !length || !this.scanner.ahead(/ ?(?:[;\n]|$)/y)) return;
    this.stateSize({ extent: Number.isInteger(Math.sqrt(length - 1)) ? length - 1 : length });
  }

  private readWord(meaning: Meaning): void {
    const { scanner } = this;
    this.thisLine.hasUnknownWord =
      !meaning.isKnown || (this.thisLine.hasUnknownWord && !meaning.isLabel);
    if (
      meaning.senses.has('index') &&
      meaning.senses.size === 1 &&
      scanner.ahead(/["']? ?[:=] ?["']?\d/y)
    ) {
      this.skipsNumber = true;
    }
    if (meaning.isLabel) this.readLabel(meaning);
    const legend = this.pairing.noteWord(meaning);
    if (legend === 'to' && this.thisLine.numbers > 0) {
      throw scanner.unexpected(
        'after the jumps that it explains; put the order of the ends above them.',
      );
    }
    this.legend = legend ?? this.legend;
  }

  private readLabel({ kind, isPlural }: Meaning): void {
    const { scanner, label } = this;
    this.saysEmpty ||= scanner.ahead(EMPTY_LIST) !== null;
    if (
      this.awaitsLabel &&
      !isPlural &&
      !scanner.ahead(NUMBER_FOLLOWS) &&
      !scanner.ahead(OPENS_LIST)
    ) {
      this.awaitsLabel = false;
      return checkLabel(this.draft, kind);
    }
    const count = isPlural && kind && scanner.ahead(COUNT_AFTER);
    if (count) this.counts.set(kind, { count: Number(count[1]), line: scanner.line });
    this.skipsNumber ||= Boolean(count);
    if (isPlural) this.openList = scanner.ahead(OPENS_LIST) ? scanner.text : undefined;
    if (label?.isUsed !== false && this.draft.jumps.length > 0 && this.legend !== 'to')
      this.legend = undefined;

    // "Snakes and ladders" names both, and "ladders move you" still names ladders.
    const earlier = label?.line === scanner.line && !label.isUsed ? label : undefined;
    const both = earlier && kind && earlier.kind && earlier.kind !== kind && !scanner.ahead(/\(/y);
    const named = both ? undefined : (kind ?? earlier?.kind);
    this.label = { kind: named, line: scanner.line, depth: scanner.depth, isUsed: false };
    if (scanner.ahead(EMPTY_LIST)) this.label = undefined;
  }

  /** A label reaches to the end of its bracket or line; one on a line of its own, to the next label. */
  private endScopes(): void {
    const { token, depth, line, text, brackets } = this.scanner;
    const { label } = this;
    if (token === 'newline')
      this.thisLine = { numbers: 0, isNumbered: false, hasUnknownWord: false };
    if (text === '}' || text === ']' || (token === 'newline' && brackets.at(-1) !== '{'))
      this.awaitsLabel = false;
    if (!label) return;
    const closes =
      token === 'close' &&
      (depth < label.depth || (depth === label.depth && label.isUsed && text === '}'));
    const endsLine =
      token === 'newline' &&
      label.isUsed &&
      depth <= label.depth &&
      (label.line === line || this.closedList);
    if (token !== 'newline')
      this.closedList = token === 'close' && text !== ')' && depth === label.depth;
    if (closes || endsLine) this.label = undefined;
  }

  private closedList = false;

  private readNumber(): void {
    const { scanner } = this;
    const isFirstOnLine = this.thisLine.numbers++ === 0;
    const counted = !this.pairing.isWaiting && scanner.ahead(COUNT_BEFORE);
    if (this.skipsNumber) {
      this.skipsNumber = false;
    } else if (counted) {
      this.counts.set(meaningOf(counted[1]!).kind!, { count: scanner.value, line: scanner.line });
    } else if (isFirstOnLine && this.isItemNumber()) {
      this.itemNumber = scanner.value;
      this.thisLine.isNumbered = true;
    } else {
      const pair = this.pairing.takeNumber();
      if (pair) this.addPair(pair);
    }
  }

  /** The first of three numbers on a line, in a list whose lines all count up so. */
  private isItemNumber(): boolean {
    const { scanner, itemNumber } = this;
    const follows =
      itemNumber === undefined ? this.draft.jumps.length === 0 : scanner.value === itemNumber + 1;
    const restarts = scanner.value <= 1 && (itemNumber !== undefined || follows);
    if (scanner.depth > 0 || !(restarts || (follows && itemNumber !== undefined))) return false;
    return scanner.numbersOnLine() === 3 && !scanner.ahead(JOINED_AHEAD);
  }

  private addPair({ squares, firstEnd, line, isLoose, isInRun }: Pair): void {
    const { scanner, label, draft, thisLine } = this;
    const kind = label?.kind;
    const shown = squares.join(' and ');
    if (isInRun && !kind && !this.allowRuns) {
      throw new Fault(
        line,
        `Found ${shown} in a run of numbers; write one jump a line, or give format JUMP_LIST if they are all pairs.`,
      );
    }
    if (this.itemNumber !== undefined && !thisLine.isNumbered && isLoose) {
      throw new Fault(
        line,
        `Found ${shown}, but the lines above have three numbers; number every jump or none.`,
      );
    }
    const inProse =
      isLoose &&
      thisLine.hasUnknownWord &&
      scanner.depth === 0 &&
      !kind &&
      scanner.numbersOnLine() === 2 &&
      !scanner.ahead(/;/y);
    const spansBoard =
      !label &&
      scanner.depth === 0 &&
      line < scanner.line &&
      squares[0] === 1 &&
      squares[1] === 100;
    if ((inProse && !scanner.ahead(/(?<=\] ?= ?\d+)/y)) || spansBoard) {
      throw new Fault(
        line,
        `${shown} could be a jump or part of a remark; write a jump as in 4 -> 14, and put # before a remark.`,
      );
    }
    const jump = orient(squares, firstEnd ?? this.legend ?? 'from', kind, line);
    addJump(draft, jump, line, kind);
    this.kinds.add(jumpKind(jump));
    this.awaitsLabel = !kind || label!.line < line;
    if (label) label.isUsed = true;
    if (this.openList) this.lists.add(this.openList);
  }
}
