// Renders the Markdown again. With `linkify`, bare addresses become links as they do on GitHub.
import spec from 'commonmark-spec';
import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { marked } from 'marked';
import { toMarkdown } from '../../../src/api/to-markdown.js';
import { toText } from '../../../src/api/to-text.js';
import { check } from '../../support/markup.js';
import { codePages, emphasisPages, formulaPages, plainPages, richPages, scriptPages } from './pages.js';

const strict = markdownIt({ html: true });
const linkifying = markdownIt({ html: true, linkify: true });
linkifying.normalizeLinkText = (text) => text;
// The renderer's own refusal would hide a script link.
linkifying.validateLink = () => true;

const renderers = fc.constantFrom(strict, linkifying);
const options = fc.constantFrom({}, {}, { links: 'footnote' }, { nbsp: 'keep', lists: 'loose' });
const tokensOf = (renderer, markdown) =>
  renderer.parse(markdown, {}).flatMap((token) => [token, ...(token.children ?? [])]);

/** This renderer shows task boxes as text. */
const ink = (html) => toText(html).replace(/\s|\[[ x]\]/g, '');

function expectSafe(renderer, markdown) {
  const tokens = tokensOf(renderer, markdown);
  expect(tokens.filter(({ type, content }) => type.startsWith('html') && content !== '<br>')).toEqual([]);
  const addresses = tokens.map((token) => token.attrGet('href') ?? token.attrGet('src') ?? '');
  expect(addresses.filter((url) => /^javascript:/i.test(url))).toEqual([]);
}

test('text alone gives paragraphs and line breaks alone', () => {
  check(
    fc.property(plainPages, (html) => {
      const rendered = strict.render(toMarkdown(html));
      expect(rendered).not.toMatch(/<(?!\/?p>|br>)/);
      expect(ink(rendered)).toBe(ink(html));
    }),
  );
});

test.each([
  ['emphasis', emphasisPages, ink],
  ['all markup', richPages, ink],
  ['code among delimiters', codePages, ink],
  ['formulas, apart from dollar signs', formulaPages, (html) => ink(html).replaceAll('$', '')],
])('the same characters show, and none is raw HTML or a script link: %s', (_, pages, characters) => {
  check(
    fc.property(pages, options, renderers, (html, settings, renderer) => {
      const markdown = toMarkdown(html, settings);
      expectSafe(renderer, markdown);
      expect(characters(renderer.render(markdown))).toBe(characters(html));
    }),
    600,
  );
});

test.each([
  ['all markup', richPages],
  ['formulas', formulaPages],
  ['script links and tags as text', scriptPages],
  ['code among delimiters', codePages],
])('marked, which departs from CommonMark, makes no script link or raw HTML either: %s', (_, pages) => {
  check(
    fc.property(pages, options, (html, settings) => {
      expect(marked.parse(toMarkdown(html, settings))).not.toMatch(
        /(?:href|src)="javascript(?::|&#|&colon)|<img\/|<b>/i,
      );
    }),
    600,
  );
});

test('the examples of CommonMark keep their characters, blocks and links', () => {
  const structure = (html) => html.match(/<(?:h\d|ul|ol|li|blockquote|pre|hr)\b|(?:href|src)="[^"]+"/g);
  // Raw HTML is no Markdown, and an empty element is left out.
  const examples = spec.tests.filter(
    ({ markdown, html }) => !markdown.includes('<') && !/<(\w+)[^>]*>\s*<\/\1>/.test(html),
  );
  expect(examples.length).toBeGreaterThan(450);
  for (const example of examples) {
    const html = example.html.replaceAll('→', '\t');
    const rendered = strict.render(toMarkdown(html));
    // A list that counts on from the one before it is a part of that one.
    const joined = html.replace('</ol>\n<ol start="3">', '');
    expect([html, ink(rendered), structure(rendered)]).toEqual([html, ink(html), structure(joined)]);
  }
});
