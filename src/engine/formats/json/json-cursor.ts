import { Fault, quote } from '../draft.js';
import { matchAt } from '../text/positions.js';

const MAX_FIELDS = 100;

export type Scalar = string | number | boolean | null;

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
/** Comments and Markdown fences, which people leave in and around JSON. */
const REMARK = /(?:\/\/|```)[^\n\r]*|\/\*[^]*?\*\//y;

/**
 * Reads JSON as its caller expects it, value by value. Unlike `JSON.parse` it knows each value's
 * line, and stops at the first one that does not belong, before building the rest.
 */
export class JsonCursor {
  line = 1;
  private index = 0;

  constructor(private readonly text: string) {}

  /** The next value's first character. */
  peek(): string | undefined {
    for (;;) {
      const mark = this.text[this.index];
      if (mark === undefined || (mark > ' ' && mark < '\x7f' && mark !== '/' && mark !== '`'))
        return mark;
      const length =
        mark === ' ' || /\s/.test(mark) ? 1 : matchAt(REMARK, this.text, this.index)?.[0].length;
      if (!length) return mark;
      for (const end = this.index + length; this.index < end; this.index++) {
        const passed = this.text[this.index];
        if (passed === '\n' || (passed === '\r' && this.text[this.index + 1] !== '\n')) this.line++;
      }
    }
  }

  /** Yields each key; the caller reads its value. */
  *fields(what: string): Generator<string> {
    const seen = new Set<string>();
    this.expect('{', `${what} in { }`);
    while (this.hasItem('}', seen.size === 0)) {
      if (this.peek() !== '"') throw this.unexpected('a field name in double quotes');
      const key = this.string();
      if (seen.has(key))
        throw new Fault(this.line, `The field ${quote(key)} comes twice; keep one.`);
      if (seen.add(key).size > MAX_FIELDS)
        throw new Fault(this.line, `Found over ${MAX_FIELDS} fields in ${what}.`);
      this.expect(':', 'a colon');
      yield key;
    }
  }

  /** Yields each item's position; the caller reads the item. */
  *items(what: string): Generator<number> {
    this.expect('[', `${what} in [ ]`);
    for (let position = 0; this.hasItem(']', position === 0); position++) yield position;
  }

  scalar(what: string): Scalar {
    if (this.peek() === '"') return this.string();
    const literal = matchAt(LITERAL, this.text, this.index)?.[0];
    if (literal === undefined) throw this.unexpected(what);
    this.index += literal.length;
    return JSON.parse(literal) as Scalar;
  }

  /** Passes over the next value if a sticky pattern matches it. */
  take(pattern: RegExp): RegExpExecArray | null {
    this.peek();
    const match = matchAt(pattern, this.text, this.index);
    this.index += match?.[0].length ?? 0;
    return match;
  }

  /** Passes over a null, if that is the next value. */
  takeNull(): boolean {
    return this.take(/null/y) !== null;
  }

  unexpected(wanted: string): Fault {
    const rest = this.peek() && this.text.slice(this.index, this.index + 20).split(/[\n\r]/)[0]!;
    return new Fault(
      this.line,
      `Expected ${wanted}, but found ${rest ? quote(rest) : 'the end of the text'}.`,
    );
  }

  private hasItem(closer: string, isFirst: boolean): boolean {
    if (!isFirst && this.peek() !== closer) this.expect(',', `a comma or ${closer}`);
    if (this.peek() !== closer) return true;
    this.index++;
    return false;
  }

  private expect(mark: string, what: string): void {
    if (this.peek() !== mark) throw this.unexpected(what);
    this.index++;
  }

  private string(): string {
    const { text, index } = this;
    let end = index + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
    try {
      const value = JSON.parse(text.slice(index, end + 1)) as string;
      this.index = end + 1;
      return value;
    } catch {
      throw this.unexpected('a string that closes on its line and has valid escapes');
    }
  }
}
