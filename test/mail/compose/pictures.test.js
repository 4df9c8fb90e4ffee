import { splitReply, toEmailText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toEmailText);
const img = (alt, more = '') => `<img alt="${alt}" ${more}>`;
const link = (path, inside) => `<a href="https://a.test/${path}">${inside}</a>`;

describe('alt text that says nothing', () => {
  test.each([
    'Header image 2',
    'img_01',
    'Bild',
    'ロゴ',
    'product',
    'Screen Shot 2027-01-04 at 10.15.png',
    'https://a.test/hero.webp?v=2',
    'image001.png@01DB2F3A.5C7E1B20',
    'Please enable images to see this',
    'truck icon',
    "Ada's profile picture",
    'Text\n\nDescription automatically generated with low confidence',
    'A close-up of a logo\n\nAI-generated content may be incorrect.',
    'Ein Bild, das Text enthält.\n\nAutomatisch generierte Beschreibung',
  ])('%j goes', (alt) => expect(toEmailText(`<p>a<p>${img(alt)}<p>b`)).toBe('a\n\nb'));

  test.each([
    'Item 2',
    'Gate 12',
    'Signature required',
    'Image quality is low',
    'Learn Node.js',
    'Download the logo',
    'Photo of the meter',
  ])('%j stays', (alt) => expect(toEmailText(`<p>a<p>${img(alt)}<p>b`)).toBe(`a\n\n${alt}\n\nb`));

  examples([
    [img('A dog on a sofa\n\nDescription automatically generated'), 'A dog on a sofa'],
    [img('Sale\n\nEnds on Friday'), 'Sale Ends on Friday'],
    [`<a href=#>${img('Blog')}</a> <a href="">${img('Chat')}</a><p>Hello`, 'Hello'],
    [`<a href=#>${img('Fernway')}</a><p>Hello`, 'Fernway\n\nHello'],
    [`<p><a href=#>${img('Half price on Friday')}</a><p><a href=#>${img('Shop')}</a>`, 'Half price on Friday\n\nShop'],
    [`Pay by <a href=#>${img('Visa')}</a> <a href=#>${img('Amex')}</a>`, 'Pay by Visa Amex'],
    [img('F', 'title=Facebook'), 'Facebook'],
    [`a${img('F', 'title="Facebook"')}`, 'a', { images: 'none' }],
    [img('Allotment 7 team logo'), 'Allotment 7'],
    [img("Mill Lane's Logo"), 'Mill Lane'],
    [link('x', img('Mastodon icon')), 'Mastodon [https://a.test/x]'],
    [`Tap the ${img('gear icon')} to start`, 'Tap the gear icon to start'],
    [`<table><tr><td>Backups<td>${img('tick icon')}<td>${img('cross icon')}</table>`, 'Backups  tick  cross'],
    [`<table><tr><td>${img('clock icon')} 9:00<td>${img('pin icon')} Leeds</table>`, '9:00  Leeds'],
    [`a<p><s>${img('pin icon')}</s>`, 'a'],
  ]);
});

describe('alt text that repeats its neighbour', () => {
  examples([
    [`<p>${img('Wool throw')}<p>NEW<h3>Wool Throw!</h3>`, 'NEW\n\nWool Throw!'],
    [`<ul><li>${img('Tea')} Tea<li>Cake ${img('Cake')}</ul>`, '- Tea\n- Cake Cake'],
    [`<p>${img('Sow these now')}<h2>March: sow these now, and wait</h2>`, 'March: sow these now, and wait'],
    [`<p>${img('Fernway')}<p>${img('Fernway')}<p>Hello`, 'Fernway\n\nHello'],
    [`<table><tr><td>${img('Mug')}<td>Mug<td>$8.00</table>`, 'Mug  $8.00'],
    [`<table><tr><td>${img('Mug')}<td>2 x Mug<td>$8.00</table>`, '2 x Mug  $8.00'],
    [`<p>${link('m', img('Mug'))}<p>Mug<p>${link('m', 'Buy')}`, 'Mug\n\nBuy [https://a.test/m]'],
    [`<p>${link('m', img('Mug'))}<p>Mug<p>$8`, 'Mug [https://a.test/m]\n\n$8'],
    [
      `<p>${link('m', img('Fernway logo'))}${link('m', img('Fernway logo'))}<p>Hello`,
      'Fernway Fernway [https://a.test/m]\n\nHello',
    ],
    [`<p>${link('m', `Shop<br>${img('arrow icon')}`)}`, 'Shop [https://a.test/m]'],
    [`<p>${link('m', `${img('Mug')} Mug`)}`, 'Mug [https://a.test/m]'],
    [`<p>${link('m', img('Mug'))}<p>${link('n', 'Mug')}`, 'Mug [https://a.test/m]\n\nMug [https://a.test/n]'],
    [`<p>${img('Paid')}<p>Not paid`, 'Paid\n\nNot paid'],
    [`<p>${img('Paid')}<p>Paid parking is behind the hall`, 'Paid\n\nPaid parking is behind the hall'],
    [img('star').repeat(3), 'star star star'],
    [`<table><tr><td>Backups<td>${img('Yes')}<td>Yes<td>${img('Yes')}</table>`, 'Backups  Yes  Yes  Yes'],
  ]);
});

describe('alt text that only illustrates', () => {
  const row = (...cells) => `<table><tr><td>${cells.join('<td>')}</table>`;
  const LARGE = 'width=110 height=92';
  examples([
    // A thumbnail.
    [row(img('Folded knitwear', LARGE), 'Wool scarf', '$18.00'), 'Wool scarf  $18.00'],
    [row('2', img('Knitwear', 'style="width:100%"'), 'Wool scarf', '$18.00'), '2  Wool scarf  $18.00'],
    [row(img('item1'), 'Wool scarf', '$18.00'), 'Wool scarf  $18.00'],
    [row(link('s', img('Knitwear', LARGE)), link('s', 'Scarf')), 'Scarf [https://a.test/s]'],
    [row(link('s', img('Knitwear', LARGE)), 'Scarf'), 'Knitwear [https://a.test/s]  Scarf'],
    [row(img('Wool scarf', LARGE), '$18.00'), 'Wool scarf  $18.00'],
    [row(img('Visa', 'width=48'), 'ending in 4242'), 'Visa  ending in 4242'],
    [row(img('No', 'width=16'), 'Backups'), 'No  Backups'],
    [row(img('20% off', LARGE), 'Scarves'), '20% off  Scarves'],
    [row(img('Fernway', `${LARGE} src=logo.png`), 'Receipt'), 'Fernway  Receipt'],
    [row(img('Product 1', LARGE), 'Wool scarf'), 'Wool scarf'],
    // A banner or an avatar that opens the message.
    [`<p>${img('A path through autumn leaves', 'width=600')}<h1>News</h1>`, 'News'],
    [`<p>${img('Open until 9 on Friday', 'width=600')}<h1>News</h1>`, 'Open until 9 on Friday\n\nNews'],
    [`<p>${img('Fernway', 'width=120')}<p>${img('Autumn leaves', 'width=100%')}<p>Hello`, 'Fernway\n\nHello'],
    [`<p>${img('Autumn leaves', 'width=600')}<p>Hello`, 'Hello'],
    [`<p>${img('Kit Vale', 'width=64 height=64')}<p>Hello`, 'Hello'],
    [`<p>${img('Kit Vale', 'src=/avatars/7')}<p>Hello`, 'Hello'],
    [`<p>${img('Your order has shipped', 'width=600')}<p>Hello`, 'Your order has shipped\n\nHello'],
    [`<p>${img('Sale ends today!', 'width=600')}<p>Hello`, 'Sale ends today!\n\nHello'],
    [`<p>${img('Fernway', 'width=120 height=30')}<p>Hello`, 'Fernway\n\nHello'],
    [`<p>Hello<p>${img('Autumn leaves', 'width=600')}`, 'Hello\n\nAutumn leaves'],
    [img('Autumn leaves', 'width=600'), 'Autumn leaves'],
    // One text for different pictures.
    [`<p>Trusted by<p>${[1, 2, 3].map((name) => img('Partner', `src=${name} width=90`)).join('')}`, 'Trusted by'],
    [`<p>Mug<p>${img('Sold out', 'src=s')}<p>Jug<p>${img('Sold out', 'src=s')}`, 'Mug\n\nSold out\n\nJug\n\nSold out'],
    [`<p>${img('Star', 'src=a width=16')}${img('Star', 'src=b width=16')}`, 'Star Star'],
    [`<p>${img('Sample', 'src=a')}<p>${img('Sample', 'src=b')}<p>Hello`, 'Hello'],
    [row('Mugs', img('Sample', `src=a ${LARGE}`)) + row('Jugs', img('Sample', `src=b ${LARGE}`)), 'Mugs\n\nJugs'],
    // A developer's name for it.
    [`<p>Hello<p>${img('phone_small')}<p>Bye`, 'Hello\n\nBye'],
    [`<p>Tap ${img('plus')} to add one`, 'Tap plus to add one'],
    [row('Backups', img('yes'), img('no')), 'Backups  yes  no'],
  ]);

  test('a banner stays in a received message', () => {
    expect(splitReply(`<p>${img('Broken lid', 'width=600')}<p>Hello`).reply).toBe('Broken lid\n\nHello');
  });
});

describe('a linked picture without words', () => {
  const picture = (path, more) => `<p>${link(path, img('', more))}</p>`;
  examples([
    [`${picture('?utm_source=mail')}<hr>Hello`, 'Hello'],
    ['<hr>Hello<hr>Bye', 'Hello\n\n----------\n\nBye'],
    [`${picture('c/81', 'src=logo-dark.png')}Hello`, 'Hello'],
    [`${picture('sale')}Hello`, 'Hello\n\nhttps://a.test/sale'],
    [`${picture('sale')}Hello`, 'Hello\n\n[1] https://a.test/sale', { links: 'footnote' }],
    [`${picture('sale')}${link('sale', 'Shop')}`, 'Shop [https://a.test/sale]'],
    ['<p><a href=/a title=Photos>Album<p><img><p><img>', 'Album [/a]'],
    ['a <a href=/a title=Logo><img></a>', 'a /a'],
    [`<div>${link('b', 'Buy')}</div><div>${link('x', img(''))}</div>`, 'Buy [https://a.test/b]\n\nhttps://a.test/x'],
    [`<p>${link('b', 'Buy')}${picture('x')}<h2>Cabin</h2>`, 'Buy [https://a.test/b]\n\nhttps://a.test/x\n\nCabin'],
    [
      `<table><tr><td><p>${link('b', 'Buy')}${picture('x')}<td><h2>Cabin</h2></table>`,
      'Buy [https://a.test/b]\nhttps://a.test/x\n\nCabin',
    ],
    [`<p>Press this.${picture('x')}<h2>Help</h2>`, 'Press this.\n\nhttps://a.test/x\n\nHelp'],
    [picture(''), 'https://a.test/'],
    [`a${picture('x')}b${picture('x')}c`, 'a\n\nhttps://a.test/x\n\nb\n\nc'],
    [`a${picture('x')}b ${link('x', 'c')}`, 'a\n\nb c <https://a.test/x>', { linkBrackets: ['<', '>'] }],
    [`a${picture('x')}b <span hidden>${link('x', 'c')}</span>`, 'a\n\nhttps://a.test/x\n\nb'],
    ['<p><a href="https://a.test/">https://a.test/</a><p>Hello', 'https://a.test/\n\nHello'],
  ]);

  test('stays where it is in a received message', () => {
    expect(splitReply(`${picture('sale')}Hello`).reply).toBe('https://a.test/sale\n\nHello');
  });
});

test.each([
  ['Save 20%', 'Save $20'],
  ['Save 20', 'Save 20,000'],
  ['-5 °C', '5 °C'],
])('the alt text %s is not repeated by %s', (alt, text) => {
  expect(toEmailText(`<p><img alt="${alt}"><p>${text}`)).toBe(`${alt}\n\n${text}`);
});
