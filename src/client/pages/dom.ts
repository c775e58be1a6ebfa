export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** Not `disabled`, which would take the focus from a button as its last press is made. */
export function setUsable(button: Element, isUsable: boolean): void {
  button.setAttribute('aria-disabled', String(!isUsable));
}

export function svgElement<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number>,
): SVGElementTagNameMap[Name] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** One way to use the board. Each keeps its place while the other is shown. */
export interface Mode {
  readonly panel: HTMLElement;
  show(): void;
  /** What a key does in this mode, if anything. */
  actionFor(key: string, hasFocus: boolean): (() => void) | undefined;
}
