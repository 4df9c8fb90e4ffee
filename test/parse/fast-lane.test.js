import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { layOutMessage } from '../../src/email/message.js';
import { print } from '../../src/email/print.js';
import { layOut } from '../../src/layout/builder.js';
import { loadPage } from '../../src/load-page.js';
import { nextNode } from '../../src/parse/tree.js';
import { readEmailOptions } from '../../src/to-email-text.js';
import { readTextOptions } from '../../src/to-text.js';
import { check, markup } from '../support/markup.js';

const TEXT_SETTINGS = [
  {},
  { links: 'inline', cdata: 'unwrap', stylesheets: true },
  { hidden: 'keep', nbsp: 'keep', exclude: ['[title]', 'p > .a'] },
].map(readTextOptions);

/** parse5 sends a text word by word, and the lane in one piece. */
function withRunsJoined(page) {
  const { root } = page.document;
  for (let node = root.first; node !== null; node = nextNode(node, root)) {
    const joins = (other) => other !== null && !other.isElement && !other.isPlaceholder;
    while (joins(node) && joins(node.next)) {
      node.chars += node.next.chars;
      if (!node.next.isBlank) node.type = node.next.type;
      node.parent.remove(node.next);
    }
  }
  return page;
}

function outputs(html, withoutFastLane) {
  const load = (settings, isEmail) => withRunsJoined(loadPage(html, settings, { isEmail, withoutFastLane }));
  const settings = readEmailOptions({ wrap: 30 });
  const page = load(settings, true);
  return [
    ...TEXT_SETTINGS.map((each) => layOut(load(each, false), each).text),
    print(layOutMessage(page, settings).lines, settings, page.styles),
  ];
}

function expectAgreement(html) {
  expect(outputs(html, false)).toEqual(outputs(html, true));
}

function markupSpans(html, withoutFastLane) {
  const spans = [];
  const onMarkup = ({ attributes, ...span }) =>
    spans.push({ ...span, attributes: span.kind === 'start' && [...attributes.all()] });
  loadPage(html, TEXT_SETTINGS[0], { withoutFastLane, onMarkup });
  return spans;
}

function samplePages() {
  const folder = process.env.FUZZ_PAGES ?? 'test/fixtures/email';
  const names = readdirSync(folder).filter((name) => name.endsWith('.html'));
  return names.map((name) => readFileSync(join(folder, name), 'utf8'));
}

describe('the fast lane changes nothing', () => {
  test('on generated markup', () => {
    check(fc.property(markup, expectAgreement));
  });

  test('on mutated pages', () => {
    const pages = samplePages();
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), markup, fc.nat(24)), { maxLength: 6 });
    const mutate = (html, [position, removed, source, added]) => {
      const at = position % (html.length + 1);
      return html.slice(0, at) + source.slice(0, added) + html.slice(at + removed);
    };
    check(
      fc.property(fc.nat(pages.length - 1), fc.nat(), edits, (index, offset, changes) => {
        const start = offset % Math.max(pages[index].length - 2000, 1);
        expectAgreement(changes.reduce(mutate, pages[index].slice(start, start + 2000)));
      }),
      300,
    );
  });

  test('about where the tags are and what they hold', () => {
    check(fc.property(markup, (html) => expect(markupSpans(html, false)).toEqual(markupSpans(html, true))));
  });

  test.each([
    `<p${Array.from({ length: 500 }, (_, index) => ` a${index}`).join('')} hidden>a</p>b`,
    `<img${' a=b'.repeat(200)} style=color:red${' c'.repeat(100)} alt=late>`,
    '<pre>\r\n\r\n<b>a</b>\r<i>b</i></pre>',
    '<img a"b alt="the last value">',
    'a<table> </>b',
    '\ud83d</>\ude00',
    '<math>\0\0',
    '<a style="white-space:normal"><listing></a><p>a</p>  <p>b',
    '<form style="white-space:pre"><div></form><p>a</p>  <b>b',
    '<pre><b></b>\na</pre>',
    'a<table> <desk@example.com></table>',
    '<p style="display&colon;none">a</p>',
  ])('on the rare form %#', expectAgreement);
});
