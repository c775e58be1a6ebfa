import { Markup, render, type Content } from '../../common/markup.js';

/** An attribute that is `undefined` is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** An SVG element. Values and children are escaped; names come from our own code and are not. */
export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let opening = name;
  for (const key in attributes) {
    if (attributes[key] !== undefined) opening += ` ${key}="${render(attributes[key])}"`;
  }
  return new Markup(
    children.length === 0 ? `<${opening}/>` : `<${opening}>${render(children)}</${name}>`,
  );
}

/** Short in a file, where whole numbers would be too coarse. */
export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}
