/** Text that is already HTML or XML, and so is not escaped again. */
export class Markup {
  constructor(private readonly source: string) {}

  toString(): string {
    return this.source;
  }
}

/** What a template can hold. `null`, `undefined` and `false` stand for nothing. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/**
 * A template for HTML and XML that escapes every value but other markup. That makes a value safe
 * as text or in a quoted attribute; it does not make one safe as a URL or inside a script.
 */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  let source = literals[0]!;
  for (let i = 0; i < values.length; i++) source += render(values[i]) + literals[i + 1]!;
  return new Markup(source);
}

export function render(content: Content): string {
  if (typeof content === 'string') return escapeText(content);
  if (typeof content === 'number' || content instanceof Markup) return content.toString();
  return content ? content.map(render).join('') : '';
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
  // A parser would read a bare one as a line feed.
  '\r': '&#13;',
};

/** Those, and the controls and non-characters that XML forbids even as entities. */
const UNSAFE = /[&<>"']|[^\t\n -\ufffd]/g;

function escapeText(text: string): string {
  return text.toWellFormed().replace(UNSAFE, (character) => ENTITIES[character] ?? '\ufffd');
}
