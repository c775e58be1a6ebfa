import type { JumpKind } from '../puzzle/puzzle.js';
import { countOf } from '../puzzle/refusal.js';
import { addJump, checkSquares, Fault, newDraft, type Draft } from './draft.js';
import { Scanner } from './scanner.js';

/** `hasCaseCount` is false for one case pasted without the first line of its file. */
export type JudgeReader = (text: string, hasCaseCount: boolean) => Iterable<Draft>;

export const GEEKSFORGEEKS_SIZE = { rows: 5, columns: 6 } as const;

export const readHackerRank: JudgeReader = (text, hasCaseCount) =>
  readCases(text, hasCaseCount, (input, draft) => {
    if (input.peek()?.length === 6) draft.rules = { weights: input.take(6, 'six probabilities') };
    if (input.peek()?.length === 2) {
      const [ladders, snakes] = input.takeCounts(2, 'the numbers of ladders and snakes');
      input.takeJumpsOnLine(draft, ladders!, 'LADDER');
      input.takeJumpsOnLine(draft, snakes!, 'SNAKE');
    } else {
      input.takeJumps(draft, input.takeCounts(1, 'the number of ladders')[0]!, 'LADDER');
      input.takeJumps(draft, input.takeCounts(1, 'the number of snakes')[0]!, 'SNAKE');
    }
  });

export const readBaekjoon: JudgeReader = (text) =>
  readCases(text, false, (input, draft) => {
    const [ladders, snakes] = input.takeCounts(2, 'the numbers of ladders and snakes');
    input.takeJumps(draft, ladders!, 'LADDER');
    input.takeJumps(draft, snakes!, 'SNAKE');
  });

export const readGeeksForGeeksCases: JudgeReader = (text, hasCaseCount) =>
  readCases(text, hasCaseCount, (input, draft) => {
    draft.size = { ...GEEKSFORGEEKS_SIZE };
    input.takeJumpsOnLine(draft, input.takeCounts(1, 'the number of jumps')[0]!);
  });

function* readCases(
  text: string,
  hasCaseCount: boolean,
  readCase: (input: JudgeInput, draft: Draft) => void,
): Generator<Draft> {
  const input = new JudgeInput(text);
  // A statement may show several sample inputs, each under its heading.
  do {
    const cases = hasCaseCount ? input.takeCounts(1, 'the number of cases')[0]! : 1;
    for (let done = 0; done < cases; done++) {
      const draft = newDraft(input.line);
      readCase(input, draft);
      yield draft;
    }
  } while (input.peek() && input.isUnderHeading);
  if (input.peek()) {
    throw new Fault(input.line, 'Found more numbers than the counts announce; correct the counts.');
  }
}

/** The lines of numbers in a text, with one line of look-ahead. */
class JudgeInput {
  /** Of the numbers that `peek` shows. */
  line = 1;
  isUnderHeading = false;
  private readonly scanner: Scanner;
  private numbers: number[] = [];

  constructor(text: string) {
    this.scanner = new Scanner(text);
    this.advance();
  }

  peek(): readonly number[] | undefined {
    return this.numbers.length > 0 ? this.numbers : undefined;
  }

  take(length: number, what: string): number[] {
    const { numbers } = this;
    if (numbers.length !== length) {
      const found = numbers.length > 0 ? countOf(numbers.length, 'number') : 'the end of the text';
      throw new Fault(this.line, `Expected ${what}, but found ${found}.`);
    }
    this.advance();
    return numbers;
  }

  takeCounts(length: number, what: string): number[] {
    const { line } = this;
    const counts = this.take(length, what);
    if (counts.every((count) => Number.isInteger(count) && count >= 0)) return counts;
    throw new Fault(line, `Expected ${what}, but found ${counts.join(' ')}.`);
  }

  /** One on each line. */
  takeJumps(draft: Draft, count: number, kind: JumpKind): void {
    for (let done = 0; done < count; done++) {
      const { line } = this;
      const [from, to] = this.take(
        2,
        `the two squares of ${kind.toLowerCase()} ${done + 1} of ${count}`,
      );
      addJump(draft, { from: from!, to: to! }, line, kind);
    }
  }

  takeJumpsOnLine(draft: Draft, count: number, kind?: JumpKind): void {
    if (count === 0) return;
    const { line } = this;
    const what = `${2 * count} squares for ${countOf(count, kind?.toLowerCase() ?? 'jump')}`;
    addFlatPairs(draft, this.take(2 * count, what), line, kind);
  }

  private advance(): void {
    const { scanner } = this;
    const numbers: number[] = (this.numbers = []);
    this.isUnderHeading = false;
    while (scanner.next() !== 'end') {
      const { token, title } = scanner;
      if (token === 'newline' && numbers.length > 0) return;
      if (token === 'number') {
        checkSquares(numbers.push(scanner.value) / 2);
        this.line = scanner.line;
      } else if (
        token === 'title' &&
        !('rows' in title!.size) &&
        (!title!.hasNumbers || this.line === 1)
      ) {
        this.isUnderHeading ||= title!.isHeading;
      } else if (
        token !== 'newline' &&
        token !== 'separator' &&
        !(numbers.length === 0 && /^(?:input|:|#|snakes|ladders|and)$/i.test(scanner.text))
      ) {
        throw scanner.unexpected("in a judge's input, which holds only numbers.");
      }
    }
  }
}

export function addFlatPairs(
  draft: Draft,
  squares: readonly number[],
  line: number,
  kind?: JumpKind,
): void {
  for (let i = 0; i < squares.length; i += 2) {
    addJump(draft, { from: squares[i]!, to: squares[i + 1]! }, line, kind);
  }
}
