import fc from 'fast-check';
import { toEmailText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';
import { check } from '../../support/markup.js';

const examples = examplesOf(toEmailText);
const row = (cells, tag = 'td') => `<tr>${cells.map((cell) => `<${tag}>${cell}`).join('')}`;
const table = (...rows) => `<table>${rows.map((cells) => row(cells)).join('')}</table>`;
const headed = (headings, ...rows) =>
  `<table>${row(headings, 'th')}${rows.map((cells) => row(cells)).join('')}</table>`;
const PROSE = 'a sentence that is long enough to need most of a line to itself, and more';

describe('a value stays under its heading', () => {
  examples([
    [headed(['Out', 'In'], ['1', ''], ['', '2']), 'Out  In\n1\n     2'],
    [table(['Out', 'In', 'Sum']) + table(['', '2.00', '3.00']), 'Out  In    Sum\n     2.00  3.00'],
    [headed(['Task', 'By'], ['<ul><li>a<li>b</ul>', 'Kit']), 'Task  By\n- a   Kit\n- b'],
    [
      headed(['Page', 'Hits'], ['https://example.com/a/very/long/path', '7'], ['home', '9']),
      'Page            Hits\nhttps://example.com/a/very/long/path\n                7\nhome            9',
      { wrap: 20 },
    ],
    [
      headed(['Date', 'Money out', 'Money in'], ['1 May', '30.00', ''], ['2 May', '', '55.00']),
      'Date: 1 May\nMoney out: 30.00\n\nDate: 2 May\nMoney in: 55.00',
      { wrap: 20 },
    ],
    [table(['100000', '200000', '300000'], ['4', '', '6']), '100000 | 200000 |\n300000\n4 | | 6', { wrap: 20 }],
  ]);

  test('whichever cells are long or empty', () => {
    const cells = fc.array(fc.nat(12), { minLength: 3, maxLength: 3 });
    check(
      fc.property(fc.array(cells, { minLength: 1, maxLength: 5 }), fc.integer({ min: 45, max: 90 }), (rows, wrap) => {
        const body = rows.map((counts) => counts.map((count, column) => `${'abc'[column].repeat(4)} `.repeat(count)));
        const [heading, ...lines] = toEmailText(headed(['A', 'B', 'C'], ...body), { wrap }).split('\n');
        const starts = [0, heading.indexOf('B'), heading.indexOf('C')];
        for (const line of lines) {
          expect(line.length).toBeLessThanOrEqual(wrap);
          for (const { 0: word, index } of line.matchAll(/\w+/g)) {
            expect('abc'[starts.findLastIndex((start) => start <= index)]).toBe(word[0]);
          }
        }
      }),
      300,
    );
  });
});

describe('amounts', () => {
  test.each([
    '₹1,299',
    '12,50 €',
    '1 200 kr',
    '49,90 zł',
    'CHF 12.–',
    'R$ 5',
    '3万円',
    '12,000원',
    '(4.00)',
    '$9 / month',
  ])('%s stays beside its item', (amount) =>
    expect(toEmailText(table([PROSE, amount])).split('\n')[0]).toContain(`  ${amount}`),
  );

  test.each(['Room 12', '2026', '3 krakens', 'Save $5 on every order that you place'])('%s is none', (text) => {
    expect(toEmailText(table([PROSE, text]))).toContain(`\n\n${text}`);
  });
});

describe('shapes', () => {
  examples([
    [table(['One two three four<br>Tax', '$1<br>$2']), 'One two three  $1\nfour\nTax            $2', { wrap: 17 }],
    [table(['<h1>1</h1><p>Pay</p>', '<h1>2</h1><p>Pack</p>']), '1\nPay\n\n2\nPack'],
    [table(['Bad', 'Good']) + table([1, 2, 3, 4, 5]), 'Bad         Good\n1  2  3  4  5'],
    [`<blockquote>${table(['a', 'b'], ['cc', 'd'])}</blockquote>`, '> a   b\n> cc  d'],
    [`<ul><li>${table(['a', 'b'], ['cc', 'd'])}</ul>`, '- a   b\n  cc  d'],
    [table(['To', PROSE], ['Cc', PROSE]), `To  ${PROSE}\nCc  ${PROSE}`, { wrap: false }],
    [`<blockquote>${table(['Note:', '<p>One.<p>Two.'])}`, '> Note:  One.\n>\n>        Two.'],
    [table(['100000', '200000', '300000']), '100000 | 200000 |\n300000', { wrap: 20 }],
    [
      headed(['Task', 'Done<br>by'], ['Sand<br>Paint<br>Dry', 'Kit<br>Bo']).replace(
        '<table',
        '<table role=presentation',
      ),
      'Task   Done\n       by\nSand   Kit\nPaint  Bo\nDry',
    ],
    [
      headed([`<p>News<p>${PROSE}`, 'Offers'], ['One<br>two', 'Three<br>four']),
      `News\n\n${PROSE}\n\nOffers\n\nOne\ntwo\n\nThree\nfour`,
      { wrap: false },
    ],
    [
      table(['Scarf<br>Green', '$9.00<br>In stock<br>Ships today']),
      'Scarf  $9.00\nGreen  In stock\n       Ships today',
    ],
    [table(['Scarf<br>Green', 'In stock<br>$9.00<br>Ships today']), 'Scarf\nGreen\n\nIn stock\n$9.00\nShips today'],
    [
      table(['Mug', '$4.00'], ['Scarf<br>Green', 'Free with this order']),
      'Mug    $4.00\nScarf  Free with this order\nGreen',
    ],
    [
      table(['Mug', '$4.00'], ['Scarf<br>$9.00', 'Jug<br>Blue<br>$7.00']),
      'Mug  $4.00\n\nScarf\n$9.00\n\nJug\nBlue\n$7.00',
    ],
    [table(['a', '--'], ['b', '1']), 'a  --\nb  1'],
    [table(['a', 'b'], ['cc', 'd']), 'a  | b\ncc | d', { cellSeparator: ' | ' }],
  ]);
});
