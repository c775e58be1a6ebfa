import type { JumpKind } from '../../puzzle/puzzle.js';
import type { Scanner } from '../text/scanner.js';
import type { End, Meaning } from '../text/vocabulary.js';

const NUMBER_FOLLOWS = /[^\n\d,;)}|]{0,60}\d/y;
const OPENS_LIST = /["']? ?[:=]\s{0,9}([[{])?/y;
const EMPTY_LIST = /["']?[ :=]{1,4}(?:none\b|\[ ?\]|\{ ?\})|(?<=\bno \w{1,20})/iy;

/** A word such as "Snakes" or `ladderMap`. */
interface Label {
  readonly kind?: JumpKind;
  readonly line: number;
  readonly depth: number;
  isUsed: boolean;
}

/** Follows what a list calls its jumps, and how far each such word reaches. */
export class Labels {
  /** The first end in a legend such as "(to, from)". */
  legend?: End;
  /** A list was said to be empty, as in "Snakes: none". */
  sawEmptyList = false;
  private label?: Label;
  private lastJumpIsBare = false;
  private listName?: string;
  private readonly filledLists = new Set<string>();

  constructor(private readonly scanner: Scanner) {}

  get kind(): JumpKind | undefined {
    return this.label?.kind;
  }

  get isInForce(): boolean {
    return this.label !== undefined;
  }

  /** Whether the word opens a list that the board already has, and so belongs to another board. */
  get reopensList(): boolean {
    const { scanner } = this;
    const opening = this.filledLists.has(scanner.text) && scanner.ahead(OPENS_LIST);
    return opening ? opening[1] !== undefined || this.listName !== scanner.text : false;
  }

  /** Whether the word labels the jump before it, as in "4 -> 14 (ladder)". */
  looksBack({ isPlural }: Meaning): boolean {
    const { scanner } = this;
    if (!this.lastJumpIsBare || isPlural) return false;
    this.lastJumpIsBare = false;
    return !scanner.ahead(NUMBER_FOLLOWS) && !scanner.ahead(OPENS_LIST);
  }

  noteLabel({ kind, isPlural }: Meaning): void {
    const { scanner } = this;
    const { line, depth, text } = scanner;
    const earlier = this.label?.line === line && !this.label.isUsed ? this.label.kind : undefined;
    // "Snakes and ladders" names both, but "a ladder moves you" still names a ladder.
    const namesBoth = kind && earlier && kind !== earlier && !scanner.ahead(/\(/y);
    this.label = { kind: namesBoth ? undefined : (kind ?? earlier), line, depth, isUsed: false };
    if (isPlural) this.listName = scanner.ahead(OPENS_LIST) ? text : undefined;
    // The legend of one kind, "(top, bottom)", need not hold for the other.
    if (this.legend !== 'to' && !earlier) this.legend = undefined;
    if (!scanner.ahead(EMPTY_LIST)) return;
    this.sawEmptyList = true;
    this.label = undefined;
  }

  noteJump(line: number): void {
    this.lastJumpIsBare = !this.label?.kind || this.label.line < line;
    if (this.label) this.label.isUsed = true;
    if (this.listName) this.filledLists.add(this.listName);
  }

  noteMark(): void {
    const { scanner } = this;
    const endsRecord =
      scanner.token === 'close'
        ? scanner.text !== ')'
        : scanner.token === 'newline' && scanner.brackets.at(-1) !== '{';
    if (endsRecord) this.lastJumpIsBare = false;
    if (this.label && this.outreaches(this.label)) this.label = undefined;
  }

  /** A label reaches to the end of its list or line; on a line of its own, to the next label. */
  private outreaches(label: Label): boolean {
    const { token, depth, line, text } = this.scanner;
    if (token === 'title' || depth < label.depth) return true;
    if (!label.isUsed || depth > label.depth) return false;
    if (token === 'close') return text === '}' || this.scanner.ahead(/(?<=\]);?(?:\n|$)/y) !== null;
    return token === 'remark' || (token === 'newline' && line === label.line);
  }
}
