// The same markup is a control in one place and the author's text in another. Each group has both sides.
import { toEmailText, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);

describe('copy buttons', () => {
  examples([
    ['<pre><code>a<button>Copy</button></code></pre>', 'a'],
    ['<p>Run:<pre>a</pre><div><span><button>Copy</button></span></div>', 'Run:\n\na'],
    ['<button aria-expanded=false>Copy</button><pre>a</pre>', 'Copy\n\na'],
    ['<button aria-selected=true>Copy</button><pre>a</pre>', 'Copy\n\na'],
    ['<button>Copy this code to clipboard</button><pre>a</pre>', 'a'],
  ]);
});

describe('line numbers', () => {
  const number = (text) => `<span class=ln>${text}</span>`;
  const gutter = (numbers, code) => `<td><pre>${numbers}</pre><td><pre>${code}</pre>`;

  examples([
    [`<pre><span><span>${number(1)}a\n</span></span><span>${number(2)}b</span></pre>`, 'a\nb'],
    [`<pre><div>a</div>${number(2)}b</pre>`, 'a\nb'],
    [`<pre>a\n<a id=L2></a> ${number(2)}b</pre>`, 'a\n b'],
    [`<pre style="white-space:pre-wrap">${number(1)}a</pre>`, 'a'],
    [`<code><span>${number(1)}a</span></code>`, 'a'],
    [`<pre><b>x = </b>${number(2)};</pre>`, 'x = 2;'],
    [`<p>See <code>${number(2)} + x</code>`, 'See 2 + x'],
    ['<div class=gutter><b>1.</b><b>2.</b></div><div><code>a</code></div>', 'a'],
    ['<table><td class=ln>12<td>Oars<td><pre>a</pre></table>', '12\tOars\ta'],
    [`<table>${gutter('1\n2', '<b>a</b> c<br>b\n')}</table>`, 'a c\nb'],
    [`<table>${gutter('1', 'a')}</table>`, '1\ta'],
    [`<table><td>c${gutter('1\n2', 'a\nb')}</table>`, 'c\t1\n2\ta\nb'],
    [`<table>${gutter('1\n2', 'a\nb')}<td>c</table>`, '1\n2\ta\nb\tc'],
    [`<table><thead><td>In<td>Out<tbody>${gutter('1\n2', 'a\nb')}</table>`, 'In\tOut\n1\n2\ta\nb'],
    ['<pre><a href="#exit">1</a> failed</pre>', '1 failed'],
  ]);
});

describe('lines of code', () => {
  examples([
    ['<pre style="white-space:pre-wrap"><i class=line>a</i><i class=line>b</i></pre>', 'a\nb'],
    ['<pre><i class=line>a</i><b>b</b></pre>', 'ab'],
    ['<div class=line>a\n  b</div>', 'a b'],
  ]);
});

describe('permalinks and back links', () => {
  examples([
    ['<h2>Oars <a class=headerlink href="#o">Permalink</a></h2>', 'Oars'],
    ['<h2>Oars <a class=headerlink href="#o"><span>Link</span></a></h2>', 'Oars'],
    ['<h2>Missing <a class=headerlink href="#o">link</a></h2>', 'Missing link'],
    ['<h2>Oars <a href="#elsewhere">¶</a></h2>', 'Oars'],
    ['<h2 id="é">Oars <a href="#é">#</a></h2>', 'Oars'],
    ['<h2 id=o>Oars <a href="#elsewhere">Permalink</a></h2>', 'Oars Permalink'],
    ['<div id=o>Oars <a href="#o"><b>Permalink</b></a></div>', 'Oars Permalink'],
    ['<h2 id=o>Oars</h2><a href="#o"><b>More below</b></a>', 'Oars\n\nMore below'],
    ['<div id=o>Oars</div><a href="#o"><b>Oars again</b></a>', 'Oars\n\nOars again'],
    ['<div id=o>Not <a href="#o"><code>^</code></a></div>', 'Not ^'],
    ['<h2>Welcome <a role=doc-backlink href="#toc">back</a></h2>', 'Welcome back'],
    ['<div id=keys>Press <a href="#ref1">↑</a></div>', 'Press ↑'],
    ['<div><a href="#ref1">↩</a> undoes it</div>', '↩ undoes it'],
    ['<h2>Oars</h2><a href=/e><span class=viewcode-link>[source]</span></a>', 'Oars'],
    ['<h2>Oars</h2><a class=theme-edit-this-page href=/e>Edit this page</a>', 'Oars'],
    ['<p><a class=editsection href=/e>Edit</a> it', 'Edit it'],
  ]);
});

describe('note markers', () => {
  examples([
    ['a<a href="#n" style="vertical-align:super">1</a>', 'a[1]'],
    ['a<a href="#n"><sup>ii</sup></a>', 'a[ii]'],
    ['a<sup><a href="#n">§</a></sup>', 'a[§]'],
    ['a<sup class=footnote-ref><a href="#n">1</a></sup>', 'a[1]'],
    ['5<sup class=footnote-ref>1</sup>', '5[1]'],
    ['a<a class=footnote-ref href="#n"></a>', 'a'],
    ['Room <a href="#n"><b>1</b></a>', 'Room 1'],
    ['10<sup><a href="#n">max</a></sup>', '10^max'],
  ]);
});

describe('an image that is said again', () => {
  const twins = (first, second) => `<img alt=Map src=a.png ${first}><img src=a-dark.png alt=${second}>`;

  examples([
    [twins('', 'Map'), 'Map'],
    [twins('', 'Key'), 'Map Key'],
    [twins('style="display:none"', 'Map'), 'Map'],
    [twins('style="visibility:hidden"', 'Map'), 'Map'],
    ['<a href=/a>\n Map <img alt=" Map "></a>', 'Map'],
    ['<a href=/a><img alt=Map><i style="font-size:0">Map</i></a>', 'Map'],
    ['<figure><picture><source><img alt=Map></picture><figcaption>Map</figcaption></figure>', 'Map'],
    ['Plan <img alt=B>failed', 'Plan B failed'],
  ]);
});

describe('hidden panels', () => {
  examples([
    ...['section', 'dd', 'p'].map((name) => [`<${name} class=collapse hidden>a</${name}>`, 'a']),
    ['<span class=collapse hidden>a</span>', ''],
    ['<div role=region aria-labelledby=q hidden>a</div>', 'a'],
    ['<div role=region hidden>a</div><div aria-labelledby=q hidden>b</div>', ''],
    ['<header><div class=collapse hidden>a</div></header>', ''],
    ['<div role=dialog><div class=collapse hidden>a</div></div>', ''],
  ]);

  const words = (count) => 'word '.repeat(count);

  test.each([
    ['most of a long page', `<div hidden><main>Inside ${words(500)}</main></div>${words(200)}`, true],
    ['the main element', `<div><main hidden><h1>Inside</h1>${words(500)}</main></div>`, true],
    ['a short page', '<div hidden><h1>Inside</h1></div>', false],
    ['a part of a page', `${words(500)}<div><div hidden><h1>Inside</h1>${words(500)}</div></div>`, false],
  ])('a hidden wrapper around %s', (_, html, isRead) => {
    expect(toText(`<body>${html}`).includes('Inside')).toBe(isRead);
  });
});

describe('a mark without the parts that usually come with it', () => {
  examples([
    ['a<span class=pagenum></span>', 'a'],
    ['<div class=note>a</div>', 'a'],
    ['<a class=editsection href=/e>[]</a> a', 'a'],
    ['<img src=a.png><img alt=Map>', 'Map'],
    ['<a href=/a><img alt=Map></a>', 'Map'],
    ['<table><td><pre> </pre><td><pre>a</pre></table>', '\ta'],
    ['<table><td><pre>In</pre><td><pre>a</pre></table>', 'In\ta'],
    ['<span class=katex><span class=katex-html>x<span class=msupsub></span></span></span>', 'x'],
    ['<p>a<script role=heading>b</script><style role=cell>c</style>', 'a'],
  ]);
});

describe('the words beside a control', () => {
  examples([
    ['<div id=o><b>Use <i></i></b><a href="#o">#</a><b> to<br></b></div>', 'Use # to'],
    ['<div id=o><div>Oars <a href="#o">#</a></div>are long</div>', 'Oars\n\nare long'],
  ]);
});

describe('forms and quotations', () => {
  examples([
    ['un<input type=hidden>done', 'undone'],
    ['<input type=image alt=Search> <input type=reset value=Clear>', 'Search Clear'],
    ['<q><img alt=Map></q>', '“Map”'],
    ['<object data="/images/a-film.swf">a</object>', 'a'],
  ]);
});

describe('in an email', () => {
  const wordItem = (text) => `<p class=MsoListParagraph style="mso-list:l0 level1 lfo1">${text}</p>`;
  const marker = (text) => `<span style="mso-list:Ignore">${text}</span>`;

  examplesOf(toEmailText)([
    [wordItem(`${marker('1.')} Green ${marker('tea')}`), '1. Green tea'],
    ['<blockquote class=webkit-indent-blockquote>a</blockquote>', '  a'],
    ['<blockquote style="border:none;margin:0;margin-left:40px">a</blockquote>', '  a'],
    ['<select>\n<optgroup label=Tea><option> Green <option>Black</select>', 'Green'],
    ['<a href=/p title=Open><img alt="A red boat"></a>', 'A red boat [/p]'],
    ['<a href=/p title=Photos><img alt=image.png></a>', 'Photos [/p]'],
    ['<img width=600 height=1 alt="Half price today">', 'Half price today'],
    ['<img alt="Half price" title="Half price, said the sign">', 'Half price'],
    [`<img alt="${'A long tale. '.repeat(30).trim()}">`, 'A long tale. '.repeat(30).trim(), { wrap: false }],
    ['<table align=left><td>a</table><table><td>b</table>', 'a\n\nb'],
  ]);
});
