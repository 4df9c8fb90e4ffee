import fc from 'fast-check';
import { chunk, toEmailText, toMarkdown, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const word = (level, marker, text) =>
  `<p class=MsoListParagraph style="mso-list:l0 level${level} lfo1"><![if !supportLists]><span style="mso-list:Ignore">${marker}<span>&nbsp;&nbsp; </span></span><![endif]>${text}</p>\n`;
const google = (tag, level, start, ...items) =>
  `<${tag} class="c1 lst-kix_x1-${level}" start=${start}>${items.map((text) => `<li><span>${text}</span>`).join('')}</${tag}>`;
const online = (level, start, text) =>
  `<div class=ListContainerWrapper><ol start=${start}><li data-aria-level=${level}><p>${text}</ol></div>`;
const notion = (start, text) => `<div style="display:contents"><ol start=${start}><li>${text}</ol></div>`;
const quill = (kind, level, text) => `<li data-list=${kind} class=ql-indent-${level}>${text}`;
const todo = (state, text) => `<ul class=to-do-list><li><div class="checkbox checkbox-${state}"></div> ${text}</ul>`;

describe('a flat list reads as the nested one', () => {
  const MIXED = '<ol><li>a<ul><li>b<li>c</ul><li>d</ol>';
  const NUMBERS = '<ol><li>a<ol><li>b<li>c</ol><li>d</ol>';

  test.each([
    [
      'Word',
      word(1, '·', 'a') + word(2, 'o', 'b') + word(3, '§', 'c') + word(1, '·', 'd'),
      '<ul><li>a<ul><li>b<ul><li>c</ul></ul><li>d</ul>',
    ],
    ['Google Docs', google('ol', 0, 1, 'a') + google('ul', 1, 1, 'b', 'c') + google('ol', 0, 2, 'd'), MIXED],
    ['Word for the web', online(1, 1, 'a') + online(2, 1, 'b') + online(2, 2, 'c') + online(1, 2, 'd'), NUMBERS],
    ['Notion', notion(1, `a${notion(1, 'b')}${notion(2, 'c')}`) + notion(2, 'd'), NUMBERS],
    [
      'Quill',
      `<ol>${quill('ordered', 0, 'a')}${quill('bullet', 1, 'b')}${quill('bullet', 1, 'c')}${quill('ordered', 0, 'd')}</ol>`,
      MIXED,
    ],
    [
      'tasks',
      todo('on', 'a') + todo('off', 'b'),
      '<ul><li><input type=checkbox checked> a<li><input type=checkbox> b</ul>',
    ],
  ])('from %s', (_, flat, nested) => {
    const chunks = (html) => chunk(html, { format: 'markdown', size: 16, overlap: 0 }).map(({ text }) => text);
    for (const convert of [toText, toMarkdown, toEmailText, chunks]) {
      expect(convert(`<p>Before</p>${flat}<p>After</p>`)).toEqual(convert(`<p>Before</p>${nested}<p>After</p>`));
    }
  });
});

test('the numbers that Word has typed stay, once', () => {
  const html = word(1, '3.', 'a') + word(2, '3.1', 'b') + word(2, '(b)', 'c') + word(1, '4.', 'd');
  expect(toText(html)).toBe('3. a\n3.1 b\n(b) c\n4. d');
  expect(toMarkdown(html)).toBe('3. a\n   - 3.1 b\n   - (b) c\n4. d');
  expect(toEmailText(html)).toBe('3. a\n   3.1 b\n   (b) c\n4. d');
});

describe('what ends a flat list', () => {
  examplesOf(toMarkdown)([
    [`${word(1, '·', 'a')}<p>&nbsp;</p><a id=x></a>${word(2, 'o', 'b')}`, '- a\n  - b'],
    [`${word(1, '·', 'a')}<hr>${word(2, 'o', 'b')}`, '- a\n\n---\n\n- b'],
    [`${word(1, '1.', 'a')}<p>b</p>${word(1, '2.', 'c')}`, '1. a\n\nb\n\n2. c'],
    [google('ol', 0, 1, 'a') + google('ol', 0, 7, 'b'), '1. a\n7) b'],
    ['<ol><li>a<li>b</ol><ol start=3><li>c</ol>', '1. a\n2. b\n3. c'],
    ['<ul class=list><li>a</ul><ul class="color-red list"><li>b</ul>', '- a\n- b'],
    [word(1, '·', 'a') + word(2, 'o', 'b').replace(/\bp\b/g, 'div'), '- a\n  - b'],
    ['<ol><li>a</ol><ol><li>b</ol>', '1. a\n\n1) b'],
    ['<ul><li>a<li>b</ul><ul><li>c</ul>', '- a\n- b\n\n+ c'],
    [notion(1, 'a') + notion(2, 'b') + notion(3, 'c'), '1. a\n3) c', { exclude: '[start="2"]' }],
  ]);
});

describe('code', () => {
  const fenced = (code, language = '') => `\`\`\`${language}\n${code}\n\`\`\``;
  examplesOf(toMarkdown)([
    ['<pre><code>a</code><code><br></code><code>  b</code></pre>', fenced('a\n\n  b')],
    ['<pre><code><span class=code-row>a</span><span class=code-row> b</span></code></pre>', fenced('a\n b')],
    ['<pre><span class=row>a</span><span class="row marked">b</span></pre>', fenced('a\nb')],
    ['<div><code style="white-space:pre"><div>a</div><div>  b</div></code></div>', fenced('a\n  b')],
    ['<div><code class=language-py>a<br>b</code></div>', fenced('a\nb', 'py')],
    ['<pre><div><code>a</code></div><div><button>Expand</button></div></pre>', fenced('a')],
    ['<pre><span>sh</span><button>Run</button><code>a\nb</code></pre>', `sh Run\n\n${fenced('a\nb')}`],
    ['<pre><code>a</code><div>sh<button>Run</button></div></pre>', `${fenced('a')}\n\nsh`],
    ['<pre><b>$</b> <code>ls</code><button>Copy</button></pre>', fenced('$ ls')],
    ['<div><code class=hljs>a\n  b</code></div>', fenced('a\n  b')],
    ['<pre><div>$ <code class=language-sh>ls</code></div></pre>', fenced('$ ls', 'sh')],
    ['<pre><span class=p>(</span><span class=p>)</span></pre>', fenced('()')],
    ['<pre><span class=arrow>-</span><span class=arrow>></span></pre>', fenced('->')],
    ['<div><code class="hljs language-js">a\n  b</code></div>', fenced('a\n  b', 'js')],
    ['<div><code class=language-js>a</code></div>', '`a`'],
    ['<ul><li><code class=language-plaintext>a\nb</code></ul>', '- `a b`'],
    ['<pre><div><b>app.js</b><button>Run</button></div><code>a\nb</code></pre>', `**app.js**\n\n${fenced('a\nb')}`],
    [
      '<pre><div><code class=language-c>a</code></div><div><code class=language-c>b</code></div></pre>',
      fenced('a\nb', 'c'),
    ],
  ]);

  examplesOf(toText)([
    ['<pre><a href=#1 id=1>1</a>a\n<a href=#L2>2</a> b</pre>', 'a\n b'],
    ['<pre><a href=#n1>1</a> Note\n<a href=#2 id=2>2</a>. Terms</pre>', '1 Note\n2. Terms'],
  ]);
});

test("Doxygen's diamond is a permalink, and one that leads elsewhere is text", () => {
  const heading = (href) =>
    toText(`<a id=m></a><h2><span class=permalink><a href=${href}>◆&nbsp;</a></span>start()</h2>`);
  expect([heading('#m'), heading('#n')]).toEqual(['start()', '◆ start()']);
});

describe("Confluence's storage format", () => {
  const code = '<ac:plain-text-body><![CDATA[a &amp; <b>\n]]]]><![CDATA[> c]]></ac:plain-text-body>';
  examplesOf(toText)([
    [code, 'a &amp; <b>\n]]> c'],
    [code, 'a &amp; <b>\n]]> c', { cdata: 'unwrap' }],
    ['<ac:parameter ac:name="icon"/><ac:rich-text-body>Hot</ac:rich-text-body>', 'Hot'],
    ['<ac:parameter ac:name="page"><ac:link><ri:page ri:content-title="Kilns"/></ac:link></ac:parameter>', 'Kilns'],
    ['Ask <ac:link><ri:user ri:username="robin"/></ac:link>', 'Ask robin'],
    ['a<ac:image ac:alt="Map"><ri:attachment ri:filename="m.png"/></ac:image>', 'a Map'],
  ]);
});

test('any mix of flat lists keeps every word, in every output', () => {
  const level = fc.integer({ min: 1, max: 3 });
  const text = fc.constantFrom('w', '', '<b>w</b><a id=x></a>', '<p>w</p>', google('ul', 1, 1, 'w', ''));
  const part = fc.oneof(
    fc.tuple(level, fc.constantFrom('·', '2.'), text).map((parts) => word(...parts)),
    fc.tuple(fc.constantFrom('ul', 'ol'), level, level, text, text).map((parts) => google(...parts)),
    fc.tuple(fc.constantFrom('bullet', 'ordered', 'checked'), level, text).map((parts) => quill(...parts)),
    fc.constantFrom(
      '<ol>',
      '</ol>',
      '<li>w',
      '<li>',
      '<p></p>',
      '<hr>',
      'w',
      '<blockquote>',
      '<table><td>w<td>',
      '</table>',
    ),
  );
  const words = (output) => output.replace(/[^w]/g, '');
  const property = fc.property(fc.array(part, { maxLength: 12 }), (parts) => {
    const html = parts.join(' ');
    const chunks = chunk(html, { format: 'markdown', size: 40, overlap: 0 }).map((each) => each.text);
    const outputs = [toMarkdown(html), toEmailText(html), chunks.join('')];
    expect(outputs.map(words)).toEqual(outputs.map(() => words(toText(html))));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
