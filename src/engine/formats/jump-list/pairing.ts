import { checkSquares, Fault } from '../draft.js';
import type { Scanner } from '../text/scanner.js';
import { OTHER_END, type End, type Meaning } from '../text/vocabulary.js';

export const HOW_TO_WRITE = 'write a jump as in 4 -> 14, and put # before a remark.';

/** Two numbers that belong together, in the order of the text. */
export interface Pair {
  readonly squares: readonly [number, number];
  /** What the text calls the first one, if anything. */
  readonly firstEnd?: End;
  readonly line: number;
  /** Only a space, a comma, a dash or a colon joins them. */
  readonly isLoose: boolean;
  /** Nothing sets it off from the pair before it, as in `4, 14, 28, 84`. */
  readonly isInRun: boolean;
}

/** What stands between two numbers. */
class Gap {
  separators = '';
  arrow = '';
  hasLink = false;
  hasWord = false;
  hasUnknown = false;
  hasBracket = false;
  hasNewline = false;
  /** A separator stands right after "to" or an arrow, where a square was due. */
  isCutOff = false;
}

interface Half {
  readonly square: number;
  readonly line: number;
  readonly end?: End;
  readonly isInRun: boolean;
}

/** A name for the next number, or for all those in the next bracket. */
interface Naming {
  readonly end: End;
  readonly depth: number;
  readonly mayList: boolean;
}

/** Pairs off a text's numbers by what stands between them, and lets none go unpaired. */
export class Pairing {
  private gap = new Gap();
  /** More than one only while reading parallel lists: `heads = [17, 95]`, `tails = [7, 75]`. */
  private halves: Half[] = [];
  private paired = 0;
  private naming?: Naming;
  /** The separators inside the latest pair; undefined before the first. */
  private joint?: string;

  constructor(private readonly scanner: Scanner) {}

  get isWaiting(): boolean {
    return this.halves.length > 0;
  }

  /** Returns the first end of a legend such as "(to, from)", when this word completes one. */
  noteWord({ end, isKnown, isLabel, isPlural }: Meaning): End | undefined {
    const earlier = this.naming?.end;
    this.gap.hasWord = true;
    this.gap.hasUnknown ||= !isKnown && !end;
    if (!end) return undefined;
    if (earlier === OTHER_END[end] && !this.isWaiting) {
      this.naming = undefined;
      return earlier;
    }
    // "From the bottom" is where a jump starts, whatever its kind.
    if (earlier === 'from' || earlier === 'to') return undefined;
    this.naming = { end, depth: this.scanner.depth, mayList: isLabel || isPlural };
    return undefined;
  }

  noteMark(): void {
    const { gap, scanner } = this;
    switch (scanner.token) {
      case 'separator':
        gap.isCutOff ||=
          gap.separators === '' &&
          scanner.text !== '|' &&
          (gap.arrow !== '' || this.naming?.end === 'to');
        if (gap.separators.length < 9) gap.separators += scanner.text;
        break;
      case 'arrow':
        gap.arrow = scanner.text;
        break;
      case 'link':
        gap.hasLink = true;
        break;
      case 'close':
        if (this.naming && scanner.depth <= this.naming.depth) this.naming = undefined;
        gap.hasBracket = true;
        break;
      case 'open':
        gap.hasBracket = true;
        break;
      case 'remark':
        break;
      case 'newline':
        if (scanner.depth > 0) break;
        gap.hasNewline = true;
        this.naming = undefined;
        break;
      default:
        gap.hasUnknown = true;
    }
  }

  /** Takes the scanner's number, and returns the pair that it completes. */
  takeNumber(): Pair | undefined {
    const { gap, naming, scanner } = this;
    const first = this.halves[this.paired];
    this.gap = new Gap();
    if (naming && scanner.depth <= naming.depth) this.naming = undefined;
    if (!first || (naming?.mayList && naming.end === first.end)) {
      this.wait(gap, naming?.end);
      return undefined;
    }
    const firstEnd = first.end ?? (naming && OTHER_END[naming.end]);
    if (!joins(first, gap, naming?.end)) throw unpaired(first);
    if (++this.paired === this.halves.length) [this.halves, this.paired] = [[], 0];
    const isLoose = !firstEnd && !gap.arrow;
    this.joint = isLoose && !gap.hasLink ? gap.separators : 'link';
    return {
      squares: [first.square, scanner.value],
      firstEnd:
        naming?.end === 'to' ? 'from' : (firstEnd ?? (gap.arrow[0] === '<' ? 'to' : undefined)),
      line: first.line,
      isLoose,
      isInRun: first.isInRun && isLoose,
    };
  }

  /** Where no pair can go on. */
  checkNoneWaiting(): void {
    const half = this.halves[this.paired];
    if (half) throw unpaired(half);
  }

  private wait(gap: Gap, end: End | undefined): void {
    const { scanner } = this;
    const followsPair = this.joint !== undefined && !gap.hasNewline && !gap.hasWord;
    if (followsPair && gap.separators === '' && (gap.arrow || gap.hasLink)) {
      throw scanner.unexpected(
        'joined to the pair before it; a jump is two squares, as in 4 -> 14.',
      );
    }
    const isInRun = followsPair && !gap.hasBracket && gap.separators === this.joint;
    checkSquares(this.halves.push({ square: scanner.value, line: scanner.line, end, isInRun }));
  }
}

function joins(first: Half, gap: Gap, end: End | undefined): boolean {
  if (first.end && end) return first.end !== end;
  if (gap.hasNewline || gap.isCutOff || first.end === 'to') return false;
  if (end || gap.arrow) return true;
  if (gap.hasUnknown) return false;
  return gap.hasLink ? gap.separators === '' : !gap.hasBracket && !first.end;
}

function unpaired({ square, line }: Half): Fault {
  return new Fault(line, `Found ${square} without the other end of a jump; ${HOW_TO_WRITE}`);
}
