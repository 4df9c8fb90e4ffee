import fc from 'fast-check';
import { compare, toText } from '../../../src/index.js';
import { check, markup } from '../../support/markup.js';

test.each([
  ['<script>go()</script><script>stop()</script>', 'script-leak', ['go()', 'stop()']],
  ['<svg><style>a{}</style></svg>', 'style-leak', ['a{}']],
  ['<title>Tab</title> <p hidden>Secret</p>', 'hidden-leak', ['Tab', 'Secret']],
  ['<!-- a > b -->', 'comment-residue', ['b -->']],
  ['<![CDATA[a > b]]>', 'cdata-residue', ['b]]>']],
  ['<p title="a > b">', 'attribute-residue', ['b">']],
  ['a <img src="x', 'attribute-residue', ['<img src="x']],
  ['a&nbsp;b &copy R&D', 'undecoded-entity', ['&nbsp;', '&copy']],
  ['<p>one</p><p>two</p> 10<sup>6</sup>', 'fused-words', ['onetwo', '106']],
  ['5 < 7 and 9 > 2 <img alt="a map">', 'lost-text', ['< 7 and 9 >', 'a map']],
])('%s', (html, kind, samples) => {
  expect(compare(html).findings).toEqual([{ kind, count: samples.length, samples }]);
});

test.each([
  '<!doctype html><!-- note --><p class="a">one</p>\n<p>two <b>thr</b>ee</p>',
  '<script src="a.js"></script><style> </style><p hidden></p>',
  '<table><tr><td>a</td> <td>b</td></tr></table>',
  '<pre>\r\n a\r\n</pre>',
  '<xmp>a &amp;\r\n b</xmp>',
  'R&D, 5 < 7',
])('%j has no findings', (html) => {
  expect(compare(html).findings).toEqual([]);
});

test('our own URLs and separators are not text that the regex lost', () => {
  const { text, findings } = compare('<td><a href=/a>a</a> <td>b', { links: 'inline', cellSeparator: ' | ' });
  expect({ text, findings }).toEqual({ text: 'a [/a] | b', findings: [] });
});

test('samples are few and short, and the count is whole', () => {
  const html = Array.from({ length: 9 }, (_, index) => `<script>${index} ${'word '.repeat(99)}</script>`).join('');
  const [{ count, samples }] = compare(html).findings;
  expect([count, samples.length, samples[0].length <= 60]).toEqual([9, 3, true]);
});

test('naive is the real regex, and text is toText', () => {
  check(
    fc.property(markup, (html) => {
      expect(compare(html)).toMatchObject({ naive: html.replace(/<[^>]*>/g, ''), text: toText(html) });
    }),
  );
});
