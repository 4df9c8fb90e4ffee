import fc from 'fast-check';
import { countText, excerpt, truncate } from '../../../src/index.js';
import { check } from '../../support/markup.js';
import { graphemes, text } from './strings.js';

test.each([
  ['one two three', { length: 13 }, 'one two three'],
  ['one two three', { length: 12, ellipsis: '...' }, 'one two...'],
  ['one two three', { length: 7, ellipsis: '' }, 'one two'],
  ['one two', { length: 2, ellipsis: '...' }, 'on'],
  ['see state-of-the-art', { length: 14 }, 'see…'],
  ['👩‍🚀👩‍🚀', { length: 9 }, '👩‍🚀…'],
  ['図書館で静かに本を読む', { length: 6 }, '図書館で…'],
])('truncate(%j, %j)', (input, options, short) => {
  expect(truncate(input, options)).toBe(short);
});

test('truncate never exceeds its length or splits a grapheme', () => {
  check(
    fc.property(text, fc.nat(30), (input, length) => {
      const short = truncate(input, { length, ellipsis: '⋯' });
      expect(short.length).toBeLessThanOrEqual(length);
      const kept = short === input ? short : short.replace(/⋯$/, '');
      expect(input.startsWith(kept)).toBe(true);
      expect([...graphemes(input).map(({ index }) => index), input.length]).toContain(kept.length);
    }),
  );
});

test('an excerpt is one line without alt text', () => {
  expect(excerpt(`<img alt=logo><h1>A</h1><pre>b${' '.repeat(900)}c</pre><table><td>d<td>e</table>`)).toBe('A b c d e');
});

test('the lead is the first long paragraph, or else the start', () => {
  const long = 'word '.repeat(20);
  const options = { lead: true, length: 12 };
  expect(excerpt(`<header><p>no ${long}</header><h1>no ${long}</h1><div>yes ${long}</div>`, options)).toBe('yes word…');
  expect(excerpt('<p>short</p>', options)).toBe('short');
});

test.each([
  '12 500 000',
  '12\u202f500,75\u00a0€',
  '€ 1.249,00',
  'R$ 1.200',
  'CHF 1’200',
  '40 USD',
  '3,5 Mio. €',
  '$5 million',
  '19 %',
  '-4 000',
  '1 1/2',
  '25\u00a0kg',
  '+44 20 7946 0958',
  '(555) 010-4477',
  '4000 1234 5678 9010',
])('no length cuts %s', (amount) => {
  const input = `It is ${amount} altogether`;
  const cuts = Array.from(input.slice(7), (_, index) => truncate(input, { length: 7 + index }));
  expect([...new Set(cuts)]).toEqual(['It is…', `It is ${amount}…`]);
});

test.each(['3万5000円', '1,200円', '１２０万円', '三千五百元'])('no length cuts %s', (amount) => {
  const cuts = Array.from(`${amount}.`, (_, index) => truncate(`価格は${amount}になります`, { length: 4 + index }));
  expect([...new Set(cuts)]).toEqual(['価格は…', `価格は${amount}…`]);
});

test.each([
  ['1234567890 is the code', { length: 6 }, '…'],
  ['In 1998 120 people came', { length: 10 }, 'In 1998…'],
  ['Rooms 12 14 16 are free', { length: 12 }, 'Rooms 12 14…'],
  ['It costs 12 500 kronor', { words: 3 }, 'It costs…'],
  ['Bring: tea; cake', { length: 12 }, 'Bring: tea…'],
  ['Salt & pepper', { length: 9 }, 'Salt…'],
  ['Il dit : « bonjour »', { length: 12 }, 'Il dit…'],
  ['Er rief „Halt“ zweimal', { length: 16 }, 'Er rief „Halt“…'],
  ['他说：“我们走吧”', { length: 5 }, '他说…'],
  ['It got an A- overall', { length: 14 }, 'It got an A-…'],
  ['Shut. Come later', { length: 8 }, 'Shut…'],
  ['Shut. Come later', { length: 9, ellipsis: ' [+]' }, 'Shut. [+]'],
  ['Why? Nobody knows', { length: 8 }, 'Why?…'],
  ['one two three', { words: 3 }, 'one two three'],
  ['one two three.\n', { words: 3 }, 'one two three.\n'],
  ['one two #three', { words: 2 }, 'one two…'],
  ['one - two three', { words: 2 }, 'one - two…'],
  ['The tide--always late', { words: 2 }, 'The tide…'],
  ['one two three', { words: 2, length: 6 }, 'one…'],
  ['図書館で静かに本を読む', { words: 5 }, '図書館で…'],
  ['One. Two! Three?', { sentences: 2 }, 'One. Two!'],
  ['One is\nwrapped.\r\nTwo.', { sentences: 1 }, 'One is\nwrapped.'],
  ['Title\n\nOne. Two.', { sentences: 2 }, 'Title\n\nOne.'],
  ['雨です。傘を持って。', { sentences: 1 }, '雨です。'],
  ['One. Two', { sentences: 5 }, 'One. Two'],
  ['One two three. Four.', { sentences: 1, words: 2 }, 'One two…'],
])('truncate(%j, %j) is %j', (input, options, short) => {
  expect(truncate(input, options)).toBe(short);
});

test('the default length holds only without words and sentences', () => {
  const long = `${'word '.repeat(60)}end.`;
  expect(excerpt(long, { sentences: 1 })).toBe(long);
  expect(excerpt(long, { words: 61 })).toBe(long);
  expect(excerpt(long, { words: undefined })).toHaveLength(160);
});

test('truncate never exceeds its words', () => {
  check(
    fc.property(text, fc.integer({ min: 1, max: 8 }), (input, words) => {
      expect(countText(truncate(input, { words, ellipsis: '' })).words).toBeLessThanOrEqual(words);
    }),
  );
});
