import fc from 'fast-check';
import { toEmailText } from '../../../src/index.js';
import { wrapText } from '../../../src/mail/compose/wrap.js';
import { check } from '../../support/markup.js';

const run = fc
  .tuple(
    fc.constantFrom(
      'a',
      'word ',
      'é',
      '日本',
      '👩‍🚀',
      'e\u0301',
      '\u0301',
      'x&nbsp;',
      '&gt;',
      ' &gt;',
      '{{ a }}',
      ' ',
      '\t',
    ),
    fc.constantFrom(1, 30, 400, 1100),
  )
  .map(([text, count]) => text.repeat(count));
const tag = fc.constantFrom('<pre>', '<p>', '<blockquote>', '<ol><li>', '<table><tr><td>', '<td>', '<td>$1<tr><td>');
const message = fc.array(fc.oneof(run, run, tag), { maxLength: 8 }).map((parts) => parts.join(''));
const options = fc.record({ wrap: fc.constantFrom(72, 10, 5000, false), flowed: fc.boolean() });

test('no line is over 998 bytes, and no character is lost or cut in two', () => {
  const ink = (text) => text.match(/[aé日🚀x]/gu)?.length ?? 0;
  check(
    fc.property(message, options, (html, chosen) => {
      const text = toEmailText(html, chosen);
      expect(Math.max(...text.split('\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(998);
      expect(text.isWellFormed()).toBe(true);
      expect(ink(text)).toBe(ink(html.replace(/<\w+>/g, '')));
    }),
    300,
  );
});

test('wrapping starts no line with a quote mark', () => {
  check(
    fc.property(fc.array(run, { maxLength: 6 }), options, (runs, chosen) => {
      expect(toEmailText(`a${runs.join('')}`, chosen)).not.toMatch(/^>/m);
    }),
    200,
  );
});

test.each(['<a href="URL">a</a>', '<pre>a URL b</pre>', '<table><tr><td><a href="URL">a</a><td>$1</table>'])(
  'a longer URL stays whole, on a line of its own: %s',
  (html) => {
    const url = `https://example.com/${'x'.repeat(1500)}`;
    const long = toEmailText(html.replace('URL', url))
      .split('\n')
      .filter((line) => line.length > 998);
    expect(long.map((line) => line.replace(/^\[|\]$/g, ''))).toEqual([url]);
  },
);

test.each([
  ['one two three', 7, ['one two ', 'three']],
  ['see abcdefghij', 4, ['see ', 'abcd', 'efgh', 'ij']],
  ['緑茶と紅茶', 4, ['緑茶', 'と紅', '茶']],
  ['e\u0301e\u0301e\u0301', 2, ['e\u0301e\u0301', 'e\u0301']],
  ['🍋🍋', 1, ['🍋', '🍋']],
  ['      a', 3, ['   ', '   ', 'a']],
  ['', 5, ['']],
])('wrapText cuts %j to %i columns and loses nothing', (text, width, parts) => {
  expect(wrapText(text, width)).toEqual(parts);
});
