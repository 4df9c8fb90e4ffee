import { toEmailText, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toEmailText);
const wordItem = (level, marker, text) =>
  `<p class=MsoListParagraph style="mso-list:l0 level${level} lfo1"><![if !supportLists]><span><span style="mso-list:Ignore">${marker}<span>&nbsp; </span></span></span><![endif]>${text}</p>`;

describe('what people typed', () => {
  examples([
    ['a<br>&nbsp;&nbsp; &nbsp;b&nbsp; c&nbsp;', 'a\n    b c'],
    ['<div>a</div><div>&nbsp;</div><div>&nbsp;</div><div>b</div>', 'a\n\nb'],
    ['<table><tr><td>&nbsp;a<td>&nbsp;&nbsp;b</table>', 'a  b'],
    ['&zwnj;&nbsp;&zwnj;&nbsp;&zwnj;&nbsp;a', 'a'],
    ['a&nbsp;b', 'a\u00a0b', { nbsp: 'keep' }],
    ['<style>.a { margin: 0 }</style><div class=a></div><p class=a>a<p class=a>b', 'a\nb'],
    ['<div style="margin:0"></div><p style="margin:0">a<p style="margin:0">b', 'a\nb'],
    ['<p class=MsoNormal>a<p class=MsoNormal>b', 'a\nb'],
    ['<p class=MsoNormal style="mso-margin-bottom-alt:auto">a<p class=MsoNormal>b', 'a\n\nb'],
    ['<style>p { margin: 0 }</style><p>a<p>b<p style="padding-top:1em">c', 'a\nb\n\nc'],
    ['<div>a</div><blockquote style="border:none;border-left:solid #ccc 1pt;margin-left:5pt">b', 'a\n\n> b'],
    ['<div>a</div><blockquote style="margin:0 0 0 40px;border:none">b</blockquote>', 'a\n  b'],
    ['<input type=radio checked>a <input type=radio>b <input type=password value=c>', '(x) a ( ) b'],
    ['<select><option>a<script>b</script><template>c</template></select>', 'a'],
    ['<select multiple><optgroup><option selected>a<option>b<option selected>c</select>', 'a, c'],
  ]);
});

describe('lists', () => {
  examples([
    [
      wordItem(1, '·', 'one two') + wordItem(2, 'o', 'x') + wordItem(3, '§', 'y'),
      '- one\n  two\n  - x\n    - y',
      { wrap: 8 },
    ],
    ['<ol><li class=MsoListParagraph style="mso-list:l0 level1 lfo1">a</ol>', '1. a'],
    [
      '<ol><li>a<li class=ql-indent-1>b<li class=ql-indent-1>c<li>d<li class=ql-indent-1>e',
      '1. a\n   a. b\n   b. c\n2. d\n   a. e',
    ],
    ['<ol><li data-list=checked>a<li data-list=unchecked>b<li data-list=ordered>c', '- [x] a\n- [ ] b\n1. c'],
    ['<ul style="list-style:none upper-roman"><li>a<li>b</ul>', 'I. a\nII. b'],
    ['<style>ol { list-style: disc }</style><ol><li>a</ol>', '- a'],
    ['<ol><li style="list-style:none">a<li>b</ol>', 'a\n2. b'],
  ]);
});

describe('columns that a style makes', () => {
  examples([
    ['<div style="display:flex;flex-direction:column"><span>a</span><span>$1</span></div>', 'a\n\n$1'],
    ['<div style="display:flex"><b>a</b><b>$1</b></div>b', 'a  $1\n\nb'],
    ['<table align=left><tr><td>a</table><table align=right><tr><td>$1</table> b', 'a  $1\n\nb'],
    ['<p>a<span style="float:right">$1</span></p><p style="display:flex">b<b>$2</b>', 'a $1\n\nb $2'],
    ['<p style="display:flex">a<!-- --> <b>b</b>', 'a b'],
    ['a <div style="display:inline-block">b</div> c', 'a b c'],
  ]);
});

describe('what does not show', () => {
  examples([
    ['<div style="font-size:1px">a<p style="font-size:14px">b</div>', 'b'],
    ['<div style="max-width:0;overflow:hidden">a</div>b', 'b'],
    ['<table><tr><td style="height:0;overflow:hidden">a</table>', 'a'],
    ['<img alt="Company logo"><img alt=image001.png><img alt=Mail width=1 height=1><img alt="Acme logo">', 'Acme'],
  ]);
});

describe('links', () => {
  examples([
    ['<a href="mailto:a%40b.c?subject=Hi">Write</a> <a href="mailto:?body=x">Share</a>', 'Write [a@b.c] Share'],
    ['<a href="tel:+12025550143">+1 (202) 555-0143</a>', '+1 (202) 555-0143'],
    [
      '<a href="https://a.example.evil.test">a.example .evil.test</a>',
      'a.example .evil.test [https://a.example.evil.test]',
    ],
    ['<a href="https://b.test/">https://a</a><a href="https://b.test/">.test</a>', 'https://a.test [https://b.test/]'],
    [
      '<a href="https://a.test/">https://a.test/</a><a href="https://b.test/">b</a>',
      'https://a.test/ b [https://b.test/]',
    ],
    ['<p><a href=/x>a</a></p><p><a href=/x>b</a></p>', 'a [/x]\n\nb [/x]'],
    ['<a href=/x>a</a><a href=/x hidden>b</a>', 'a [/x]'],
  ]);

  test.each([
    '%date%',
    '%%view%%',
    '*|UNSUB|*',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a placeholder
    '${ a }',
    '<?php echo $a; ?>',
    '[unsubscribe]',
    '::a::',
    '-a-',
    '##a##',
  ])('%s is not resolved', (href) => {
    expect(toEmailText(`<a href="${href}">a</a>`, { baseUrl: 'https://example.com/' })).toBe(`a [${href}]`);
  });
});

test('none of this changes the text of a page', () => {
  const html = '<p style="margin:0;opacity:0">&nbsp;a<p style="margin:0"><img alt=logo> <a href="mailto:b@c.d">e</a>';
  expect(toText(html, { links: 'inline', stylesheets: true })).toBe('a\n\nlogo e [mailto:b@c.d]');
});

test('errors say what to write', () => {
  expect(() => ['a'].map(toEmailText)).toThrow('pages.map((html) =>');
  expect(() => toEmailText('a', { wordwrap: 80 })).toThrow('use "wrap"');
});

describe('invisible characters', () => {
  examples([
    ['4&#8288;8&#847;2&zwj;1&lrm;3 注&#8203;文 за&zwnj;каз', '48213 注文 заказ'],
    ['<a href="https://a.test/">a&#8203;.test</a>', 'a.test'],
    ['<b>نامه</b>&zwnj;ها PDF&zwnj;ها', 'نامه\u200cها PDF\u200cها'],
    ['❤️&zwj;🔥 ក&#8203;ខ', '❤️\u200d🔥 ក\u200bខ'],
    ['שלום C++&lrm;', 'שלום C++\u200e'],
    [`${'word&nbsp;'.repeat(9)}end`, 'word word word word\nword word word word\nword end', { wrap: 20 }],
    ['Pay to GB29&nbsp;NWBK&nbsp;6016&nbsp;1331&nbsp;9268', 'Pay to\nGB29 NWBK 6016 1331 9268', { wrap: 28 }],
    ['aaa&nbsp;bbb', 'aaa\u00a0bbb', { wrap: 5, nbsp: 'keep' }],
  ]);
});

describe('bullet', () => {
  examples([
    ['<ul><li>one two<ol><li>a</ol></ul>', ' * one\n   two\n   1. a', { bullet: ' * ', wrap: 8 }],
    [`${wordItem(1, '·', 'a')}<ol><li data-list=checked>b</ol>`, '• a\n\n• [x] b', { bullet: '• ' }],
  ]);

  test('must fit in a margin', () => {
    expect(() => toEmailText('a', { bullet: '-\n' })).toThrow('on one line');
  });
});

describe('a checkbox that opens an item', () => {
  examples([
    ['<ul><li><input type=checkbox><p>a<p>b</ul>', '- [ ] a\n\n  b'],
    ['<ul><li><input type=checkbox><li>a</ul>', '- [ ]\n- a'],
    ['<ul><li><input type=checkbox><ul><li>a</ul></ul>', '- [ ]\n  - a'],
  ]);
});

test('lines count toward maxNodes', () => {
  const lines = (count) => toEmailText(`<pre>${'a\n'.repeat(count)}`, { maxNodes: 100 });
  expect(lines(50)).toHaveLength(99);
  expect(() => lines(60)).toThrow(expect.objectContaining({ code: 'TOO_MANY_NODES' }));
});
