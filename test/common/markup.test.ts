import { describe, expect, it } from 'vitest';
import { element } from '../../src/engine/picture/element.js';
import { markup } from '../../src/common/markup.js';

describe('markup', () => {
  it.each([
    ['markup characters', `<a href="x">&'`, '&lt;a href=&quot;x&quot;&gt;&amp;&#39;'],
    ['an entity', '&amp;', '&amp;amp;'],
    ['line ends and tabs', 'a\r\n\tb', 'a&#13;\n\tb'],
    ['what XML forbids', '\0\x1b\uffff\ud800', '\ufffd'.repeat(4)],
    ['other scripts and emoji', 'साँप 🐍', 'साँप 🐍'],
    ['zero', 0, '0'],
    ['nothing', [null, undefined, false], ''],
    ['nested lists', ['<', [1, [markup`<br />`]]], '&lt;1<br />'],
  ])('renders %s', (_, value, expected) => {
    expect(String(markup`<p>${value}</p>`)).toBe(`<p>${expected}</p>`);
  });

  it('escapes nested markup once', () => {
    expect(String(markup`<p>${markup`<b>${'&'}</b>`}</p>`)).toBe('<p><b>&amp;</b></p>');
  });
});

describe('element', () => {
  it('escapes attributes and children', () => {
    expect(String(element('text', { x: 0, fill: '"' }, '<'))).toBe(
      '<text x="0" fill="&quot;">&lt;</text>',
    );
  });

  it('leaves out undefined attributes, and closes itself when it has no children', () => {
    expect(String(element('path', { d: 'M0 0', fill: undefined }))).toBe('<path d="M0 0"/>');
  });
});
