import { toEmailText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toEmailText);
const tableOf = (tag, rows) =>
  `<table>${rows.map((cells) => `<tr>${cells.map((cell) => `<${tag}>${cell}`).join('')}`).join('')}</table>`;
const table = (...rows) => tableOf('td', rows);
const url = (name) => `https://example.com/pages/${name}`;
const link = (text, name = text) => `<a href="${url(name)}">${text}</a>`;
const ruled = (kind) => ({ rules: [{ selector: 'table', table: kind }] });

describe('cards and columns are read downwards', () => {
  examples([
    [table(['<h3>Mug</h3>£8', '<h3>Jug</h3>£22']), 'Mug\n£8\n\nJug\n£22'],
    [table(['Basic<br>Free', 'Plus<br>£4']), 'Basic\nFree\n\nPlus\n£4'],
    [table(['From:', 'To:']) + table(['Ada<br>Leeds', 'Bo<br>York']), 'From:\nAda\nLeeds\n\nTo:\nBo\nYork'],
    [table(['<b>From</b>', '<b>To</b>']) + table(['Ada<br>Leeds', 'Bo<br>York']), 'From\nAda\nLeeds\n\nTo\nBo\nYork'],
    [table(['a', 'b', 'c'], ['One<br>two', 'Three<br>four']), 'a  b  c\n\nOne\ntwo\n\nThree\nfour'],
    [
      tableOf('th', [
        ['a', 'b', 'c'],
        ['One<br>two', 'Three<br>four'],
      ]),
      'a  b  c\n\nOne\ntwo\n\nThree\nfour',
    ],
    [
      table(['Plan', 'Plus'], ['It renews<br>on Friday.', link('Stop')]),
      `Plan  Plus\n\nIt renews\non Friday.\n\nStop [${url('Stop')}]`,
    ],
    [table(['Mug<br>£8', 'Jug<br>£22']) + table(['Blog', 'Help']), 'Mug\n£8\n\nJug\n£22\n\nBlog  Help'],
    [
      table(['<a href=/a>A</a>', '<a href=/b>B</a>']) + table(['Mug<br>£8', 'Jug<br>£22']),
      'A [/a]  B [/b]\n\nMug\n£8\n\nJug\n£22',
    ],
    [table(['1', '<h3>Invite</h3>Two heads are better']), '1 Invite\n\n  Two heads are better'],
  ]);
});

describe('data is still read across', () => {
  examples([
    [table(['Mug', 'Jug'], ['£8', '£22']), 'Mug  Jug\n£8   £22'],
    [table(['From', 'To'], ['Ada<br>Leeds', 'Bo<br>York']), 'From   To\nAda    Bo\nLeeds  York'],
    [table(['Mug', 'Jug']) + table(['Blue', 'Red']) + table(['£8', '£22']), 'Mug   Jug\nBlue  Red\n£8    £22'],
    [table(['Mug<br>Blue', '2'], ['Jug<br>Red', '10']), 'Mug   2\nBlue\nJug   10\nRed'],
    [table(['Mug<br>£4 each', '£8']), 'Mug      £8\n£4 each'],
    [table(['Mug<br>Blue', '£8<br>with VAT']), 'Mug   £8\nBlue  with VAT'],
    [table(['Mug', '£8'], ['Post<br>3 days', 'Free']), 'Mug     £8\nPost    Free\n3 days'],
    [table(['Mug<br>Blue', '{{ total }}']), 'Mug   {{ total }}\nBlue'],
    [
      table(['No.', 'From', 'To'], ['A1', 'Leeds<br>8:15', 'York<br>8:40']),
      'No.  From   To\nA1   Leeds  York\n     8:15   8:40',
    ],
    [table(['Order', '81']) + table(['Ada<br>Leeds', 'Bo<br>York']), 'Order  81\n\nAda\nLeeds\n\nBo\nYork'],
    [table(['Ada<br>Leeds', 'Bo<br>York']) + table(['Paid', 'Visa']), 'Ada\nLeeds\n\nBo\nYork\n\nPaid  Visa'],
    [table(['Order<br>Date', 'A81<br>4 May']), 'Order  A81\nDate   4 May'],
    [table(['Net', 'Tax'], ['£1', '£2'], ['£3', '£4']), 'Net  Tax\n£1   £2\n£3   £4'],
    [table(['{{a}}', '{{b}}'], ['£1', '£2']), '{{a}}  {{b}}\n£1     £2'],
    [
      table(['Who', 'Ada'], ['When', 'May'], [link('Accept'), link('Decline')]),
      `Who   Ada\nWhen  May\n\nAccept [${url('Accept')}]\nDecline [${url('Decline')}]`,
    ],
  ]);
});

describe('a rule settles what a table is', () => {
  examples([
    [table(['a<br>b', 'c<br>d']), 'a  c\nb  d', ruled('data')],
    [table(['Mug', 'Jug'], ['£8', '£22']), 'Mug  Jug\n£8   £22', ruled('data')],
    ['<table><tr><th>a<th>b<tr><td>c<td>d</table>', 'a\n\nb\n\nc\n\nd', ruled('layout')],
  ]);
});

describe('a menu that is too long has a line for each link', () => {
  const menu = `New [${url('New')}]\nPlants [${url('Plants')}]`;
  examples([
    [`${link('New')} | ${link('Plants')}`, menu],
    [`<p>${link('New')}${link('Plants')}`, menu],
    [table([link('New'), '·', link('Plants')]), menu],
    [`<blockquote>${link('New')} ${link('Plants')}`, menu.replace(/^/gm, '> ')],
    ['<a href=/a>a</a> | <a href=/b>b</a>', 'a [/a] | b [/b]'],
    [`${link('New')} or ${link('Plants')}`, menu.replace('\n', ' or '), { wrap: false }],
    [`See ${link('New')} / ${link('Plants')}`, `See ${menu.replace('\n', ' / ')}`, { wrap: false }],
  ]);
});
