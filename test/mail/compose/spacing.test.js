import { toEmailText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toEmailText);
const div = (style, html) => `<div style="${style}">${html}</div>`;
const p = (style, html) => `<p style="${style}">${html}</p>`;
const rows = (...cells) => `<table>${cells.map((cell) => `<tr>${cell}`).join('')}</table>`;

describe('room on the screen is a blank line', () => {
  examples([
    [div('padding:8px', 'One.') + div('padding:8px', 'Two.'), 'One.\n\nTwo.'],
    [div('padding:4px', 'One.') + div('padding:4px', 'Two.'), 'One.\nTwo.'],
    [div('margin:8px', 'One.') + div('margin:8px', 'Two.'), 'One.\nTwo.'],
    [`${div('margin-bottom:1em', '<div>One.</div>')}<div>Two.</div>`, 'One.\n\nTwo.'],
    ['<style>.a{padding-top:20px}</style><div>One.</div><div class=a>Two.</div>', 'One.\n\nTwo.'],
    [`<div>One.</div>${div('height:24px', '')}<div>Two.</div>`, 'One.\n\nTwo.'],
    [`<div>One.</div>${div('height:24px;display:none', '')}<div>Two.</div>`, 'One.\nTwo.'],
    [div('padding:20px', 'One.<br>Two.'), 'One.\nTwo.'],
    [div('margin:auto', 'One.') + div('margin:auto', 'Two.'), 'One.\nTwo.'],
    ['<ul><li style="margin:16px">One<li style="margin:16px">Two</ul>', '- One\n- Two'],
    [`<blockquote>${div('padding:8px', 'One.')}${div('padding:8px', 'Two.')}`, '> One.\n>\n> Two.'],
  ]);
});

describe('a label stays with its value', () => {
  const PAIRS = 'Plan\nYearly\n\nRenews\n1 March';
  const pairs = (label, value) => label('Plan') + value('Yearly') + label('Renews') + value('1 March');
  const cell = (opening) => (text) => `<tr>${opening}${text}`;
  const styled = (style) => (text) => p(style, text);
  examples([
    [`<table>${pairs(cell('<th>'), cell('<td>'))}`, PAIRS],
    [`<style>td,th{padding:10px}</style><table>${pairs(cell('<th>'), cell('<td>'))}`, PAIRS],
    [`<table>${pairs(cell('<td style="font-weight:700">'), cell('<td>'))}`, PAIRS],
    [pairs((text) => `<h4 style="margin:0 0 4px">${text}</h4>`, styled('margin:0 0 16px')), PAIRS],
    [`<p>Hello.${pairs(styled('margin:0 0 4px'), styled('margin:0 0 24px'))}`, `Hello.\n\n${PAIRS}`],
    [
      `<p>${pairs(
        (text) => `<b>${text}</b><br>`,
        (text) => `${text}<br>`,
      )}`,
      PAIRS,
    ],
    ['<dl><dt>Plan<dd><p>It renews.<dt><p>Seats<dd><p>You have two.', 'Plan\nIt renews.\n\nSeats\nYou have two.'],
    [rows('<td>Name:', '<td><b>Kit</b>'), 'Name:\nKit'],
    [
      ['Your account', 'Name:', 'Kit Vale of Northby Books', 'Plan:', 'Yearly, with two extra seats']
        .map((text) => div('display:inline-block', text))
        .join(''),
      'Your account\n\nName:\nKit Vale of Northby Books\n\nPlan:\nYearly, with two extra seats',
    ],
    [
      rows('<td><p><b>Order</b><br>A81<p><b>Date</b><br>4 May<td>Ada<br>Leeds'),
      'Order\nA81\n\nDate\n4 May\n\nAda\nLeeds',
    ],
  ]);
});

describe('fields stand as close as they do on the screen', () => {
  examples([
    [
      rows('<td>Net: $9.00', '<td>Tax: $1.80', '<td height=20>', '<td>Due: $10.80'),
      'Net: $9.00\nTax: $1.80\n\nDue: $10.80',
    ],
    [rows('<td style="padding:8px">Net: $9.00', '<td style="padding:8px">Tax: $1.80'), 'Net: $9.00\n\nTax: $1.80'],
    [rows('<td>Note: it is late.', '<td>Tip: call us.'), 'Note: it is late.\n\nTip: call us.'],
    ['<p>Net: $9.00<p>Tax: $1.80', 'Net: $9.00\n\nTax: $1.80'],
    ['<pre>net: 9\n\ntax: 2</pre>', 'net: 9\n\ntax: 2'],
  ]);
});

describe('a long menu has a line for each link', () => {
  const link = (text, path = text) => `<a href="https://a.test/from/our/weekly/letter/${path}">${text}</a>`;
  const url = (path) => `[https://a.test/from/our/weekly/letter/${path}]`;
  examples([
    [`<a href=#>Top</a> | ${link('Shop')} | ${link('Help')}`, `Top\nShop ${url('Shop')}\nHelp ${url('Help')}`],
    [`${link('Our', 'Shop')} ${link('Shop')} | ${link('Help')}`, `Our Shop ${url('Shop')}\nHelp ${url('Help')}`],
  ]);
});

describe('what only looks like a label', () => {
  examples([
    [rows('<td>Plan', '<td>Yearly'), 'Plan\n\nYearly'],
    [rows('<th>Plan', '<th>Yearly'), 'Plan\n\nYearly'],
    [rows('<th>Thank you', '<td>It is on its way.'), 'Thank you\n\nIt is on its way.'],
    [rows('<th><a href=#>Shop</a>', '<td>Northby Books'), 'Shop\n\nNorthby Books'],
    [rows('<th>Plan', '<td height=30>', '<td>Yearly'), 'Plan\n\nYearly'],
    ['<h2>Plan</h2><p>Yearly', 'Plan\n\nYearly'],
    ['<b>Plan</b><br><br>Yearly', 'Plan\n\nYearly'],
    ['<div><b>Plan</b></div><div><br></div><div>Yearly</div>', 'Plan\n\nYearly'],
    ['<div>My address:<br><br></div><div>Mill Lane</div>', 'My address:\n\nMill Lane'],
    ['One<br>two<br><b>Three</b><br>four', 'One\ntwo\nThree\nfour'],
  ]);
});

describe('groups of rows keep the gap between them', () => {
  const row = (name, style = '') => div(`padding:8px;${style}`, rows(`<td>${name}<td>1`));
  const GROUPS = 'a  1\nb  1\n\nc  1\nd  1';
  examples([
    [row('a') + row('b') + row('c', 'margin-top:32px') + row('d'), GROUPS],
    [rows('<td>a<td>1', '<td>b<td>1', '<td height=24>', '<td>c<td>1', '<td>d<td>1'), GROUPS],
    [['a', 'b', 'c'].map((name) => row(name, 'margin:40px')).join(''), 'a  1\nb  1\nc  1'],
    [rows('<td>a<td>1</tr>{{#x}}', '<td style="padding:20px">b<td>1</tr>{{/x}}'), 'a  1\n{{#x}}\nb  1\n{{/x}}'],
  ]);
});
