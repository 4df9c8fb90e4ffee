import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import libmime from 'libmime';
import { toEmailText, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';
import { check, markup, tableMarkup } from '../../support/markup.js';

const FIXTURES = 'test/fixtures/email';

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.html')))('%s', (name) => {
  const read = (file) => readFileSync(`${FIXTURES}/${file}`, 'utf8');
  expect(`${toEmailText(read(name))}\n`).toBe(read(name.replace(/html$/, 'txt')));
});

const examples = examplesOf(toEmailText);

describe('lists and quotes', () => {
  examples([
    ['<ol type=i start=1948><li>a<li>b</ol>', 'mcmxlviii. a\nmcmxlix. b'],
    ['<ol type=a start=26><li>a<li>b<li value=0>c</ol>', 'z. a\naa. b\n0. c'],
    ['<ol reversed><li>a<li hidden>x<li>b</ol>', '2. a\n1. b'],
    ['<ul><li><ol><li>a<br>b</ol></ul>', '- 1. a\n     b'],
    ['<blockquote><p>a<blockquote>b</blockquote><p>c</blockquote>', '> a\n>\n>> b\n>\n> c'],
    ['<blockquote>a</blockquote><blockquote>b</blockquote>', '> a\n\n> b'],
    ['<blockquote><ul><li>a<li>b</ul></blockquote>', '> - a\n> - b'],
    [`${'<blockquote>'.repeat(40)}a`, `${'>'.repeat(16)} a`],
    ['a<hr><hr>b', 'a\n\n----------\n\nb'],
    ['<del> a <s>b</s> </del>c<s></s>', '~a b~ c'],
  ]);
});

describe('tables that styles have taken apart', () => {
  examples([
    ['<table><tr><td>a<td style="display:block">b<td>c</table>', 'a\n\nb\n\nc'],
    ['<table><tr><td>a<td>b<tr style="display:inline"><td>c<td>d</table>', 'a  b\nc  d'],
    ['<table><tr><td>a<td>b<tr style="display:table-cell"><td>c<td>d</table>', 'a  b\nc  d'],
  ]);
});

describe('wrapping', () => {
  examples([
    ['今日は、雨です。明日は晴れ', '今日は、雨\nです。明日\nは晴れ', { wrap: 10 }],
    ['詳細はhttps://example.com/日本語-です。次へ', '詳細は\nhttps://example.com/日本語-です。\n次へ', { wrap: 10 }],
    ['<a href="/日本語/日本語">次へ</a>', '次へ\n[/日本語/日本語]', { wrap: 8 }],
    ['วันนี้ฝนตกหนักมาก', 'วันนี้ฝน\nตกหนักมาก', { wrap: 8 }],
    ['👩‍🚀👩‍🚀 a 👍🏽', '👩‍🚀👩‍🚀 a\n👍🏽', { wrap: 6 }],
    ['well-known and/or x', 'well-known\nand/or\nx', { wrap: 5 }],
    ['<pre>a b c d e f</pre>', 'a b c d e f', { wrap: 5 }],
    ['<p style="white-space:pre-wrap">a  b c d e</p>', 'a  b\nc d e', { wrap: 5 }],
    ['<p style="white-space:pre-wrap">aaa&nbsp; bbb</p>', 'aaa\nbbb', { wrap: 5 }],
    ['x {{ a | b }} y', 'x\n{{ a | b }}\ny', { wrap: 5 }],
  ]);
});

describe('placeholders', () => {
  examples([
    ['{{ a  &amp;  b }} &amp;', '{{ a  &amp;  b }} &'],
    ['<table>%%[ IF @a ]%%<tr><td>b</tr>%%[ ENDIF ]%%</table>', '%%[ IF @a ]%%\nb\n%%[ ENDIF ]%%'],
    ['a %%First Name%% [[ b c ]] [% d e %] 5% f 6%', 'a\n%%First Name%%\n[[ b c ]]\n[% d e %]\n5% f\n6%', { wrap: 5 }],
    ['{{ a <b>c</b> }}', '{{ a c }}'],
    [`<a href="<?= $a["b"] ?>" title='{{ t 'c' }}'>d</a>`, 'd [<?= $a["b"] ?>]'],
    ['<a href="/{{" title="}}">a</a>', 'a [/{{]'],
    ['<?xml version="1.0"?>a', 'a'],
    ['{% if a<b %}c', '{% if a<b %}c'],
    ['<p hidden>{{a}}</p><!-- {{ -->b }}', 'b }}'],
    [`{{ a  ${'b'.repeat(500)}}}`, `{{ a\n${'b'.repeat(500)}}}`],
    ['<a href="{{ url }}">a</a>', 'a [{{ url }}]', { baseUrl: 'https://example.com/' }],
    ['<table><tr><td>a{{#b}}<br>c{{/b}}<td>$1</table>', 'a{{#b}}\nc{{/b}}  $1'],
    ['<table><tr><td>a</td>{{#b}}<td>c</td>{{/b}}</table>', 'a {{#b}}  c {{/b}}'],
  ]);
});

describe('format=flowed', () => {
  const flowed = { flowed: true, wrap: 12 };
  examples([
    ['a<br>-- <br>Sam', 'a\n-- \nSam', flowed],
    ['From me<br>&gt; you', ' From me\n > you', flowed],
    ['aaaaaaaaaaa -- bbbbbbbbbbbb', 'aaaaaaaaaaa \n-- bbbbbbbbbbbb', flowed],
    ['<ul><li>aaa bbb ccc<ul><li>d</ul></ul>', '- aaa bbb \nccc\n   - d', flowed],
  ]);

  test('an independent decoder gives back the unwrapped text', () => {
    const word = fc.constantFrom(
      'a',
      'From',
      '&gt;',
      'longer-word',
      '日本語',
      'x&nbsp;y',
      '<br>',
      '<p>',
      '<li>',
      '<ul>',
    );
    check(
      fc.property(fc.array(word, { maxLength: 40 }), fc.integer({ min: 5, max: 40 }), (words, wrap) => {
        const html = words.join(' ');
        const wire = toEmailText(html, { flowed: true, wrap }).replaceAll('\n', '\r\n');
        expect(libmime.decodeFlowed(wire)).toBe(toEmailText(html, { wrap: false }));
      }),
    );
  });
});

test('wrapping neither adds nor loses characters', () => {
  const ink = (text) => [...text.replace(/[\s>|]/g, '')].sort().join('');
  check(
    fc.property(markup, fc.boolean(), (html, flowed) => {
      const text = toEmailText(html, { wrap: 20, flowed });
      expect(text).not.toMatch(/(?![\t\n])\p{Cc}|^\n|\n$/u);
      if (!flowed) expect(text).not.toMatch(/(?<!--)[ \t]$/m);
      expect(ink(text)).toBe(ink(toEmailText(html, { wrap: false })));
    }),
  );
});

test('layout loses no word', () => {
  const words = (text) => text.match(/w\d+/g)?.sort() ?? [];
  check(
    fc.property(tableMarkup, fc.boolean(), (html, flowed) => {
      expect(words(toEmailText(html, { flowed, wrap: 30 }))).toEqual(words(toText(html)));
    }),
  );
});
