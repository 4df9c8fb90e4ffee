// Other markup for the kinds in cases/markup-pages.json, and text that only looks like them.
import { count, excerpt, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);

describe('controls', () => {
  examples([
    ['<h2 id=a><a class=anchor href="#a">§</a>Oars</h2>', 'Oars'],
    ['<h2 id=a>Oars <a href="/page#a"><span class=sr-only>Permalink</span></a></h2>', 'Oars'],
    ['<h2 id=a>Oars<a href="#a"><i class=material-icons>link</i></a></h2>', 'Oars'],
    ['<h2><span id=a>Oars</span><a href="#a">Permalink to this heading</a></h2>', 'Oars'],
    ['<li>Records. <a class=footnote-return href="#r"><sup>[return]</sup></a>', 'Records.'],
    ['<h2 id=a><a href="#a">Link</a></h2>', 'Link'],
    ['<h2 id=a><a href="#a">Link to a file</a> <small>new</small></h2>', 'Link to a file new'],
    ['<h2 id=a><a href="#a">Oars</a></h2><a href="#a">Oars</a> are long.', 'Oars\n\nOars are long.'],
    ['<h2><a role=doc-backlink href="#toc">Back pay</a></h2>', 'Back pay'],
    ['<p>Use <a href="#xor">^</a> or <a href="#comments">#</a> here.', 'Use ^ or # here.'],
    ['<li id=n><b><a href="#ref">^</a></b> Records. <a href="#r2">↩<sup>2</sup></a>', 'Records.'],
    ['<div><pre>a</pre><button>Code kopieren</button></div>', 'a'],
    ['<div><div><span>sh</span><button>Copy code</button></div><div><pre>a</pre></div></div>', 'sh\n\na'],
    ['<button>npm</button><button>yarn</button><pre>a</pre>', 'npm yarn\n\na'],
    ['<aside class=footnote><span class=label>[1]<script>a</script></span><p>Records.</aside>', '[1] Records.'],
    ['<p>Go<span class=pagenum><a id=p4>[Pg 4]</a></span> on', 'Go on'],
    ['<p>Go <span epub:type="pagebreak" id="p4"/>on and on</p>', 'Go on and on'],
    ['a<div role=doc-pagebreak>iv</div>b', 'a\n\nb'],
    ['<h2>Oars<span class=mw-editsection>[<a href=/e>edit</a>]</span></h2>', 'Oars', { hidden: 'keep' }],
    [
      '<aside class=footnote><span class=label>[<a role=doc-backlink href="#r">1</a>]</span><p>Records.</aside>',
      '[1] Records.',
    ],
  ]);
});

describe('code', () => {
  examples([
    [
      '<pre><span style="display:flex"><span style="user-select:none">1</span><span>a\n</span></span><span style="display:flex"><span style="user-select:none">2</span><span>  b\n</span></span></pre>',
      'a\n  b',
    ],
    ['<table><tr><td><pre>9\n10</pre><td><pre>a\nb</pre></table>', 'a\nb'],
    ['<table><tr><th>In<th>Out<tr><td><pre>7</pre><td><pre>seven</pre></table>', 'In\tOut\n7\tseven'],
    ['<pre class=line-numbers><code>1\n2</code></pre>', '1\n2'],
    ['<table><tr><td class=blob-code><div>a</div>  <span>b</span></table>', 'a\n  b'],
    [
      '<div class=fragment><div class=line><span class=lineno>1</span>a</div>\n<div class=line>  b</div></div>',
      'a\n  b',
    ],
    ['<pre><a href="#L1">1</a>a = <a href="#note">2</a></pre>', 'a = 2'],
    ['<div class=gutter>12</div>', '12'],
    [
      '<pre><span class=line>a</span><span class=line></span><span class=line></span><span class=line>b</span></pre>',
      'a\n\n\nb',
    ],
    [
      '<pre><div class=token-line>a<br></div><div class=token-line>\n</div><div class=token-line> b<br></div></pre>',
      'a\n\n b',
    ],
    [
      '<div class=cm-content><div class=cm-line>a</div><div class=cm-line><br></div><div class=cm-line>  b</div></div>',
      'a\n\n  b',
    ],
  ]);
});

describe('formulas', () => {
  examples([
    ['<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow>\n<mn>2</mn></mfrac></math>', '(a+1)/2'],
    ['<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>', '1 1/2'],
    ['<math><msubsup><mi>x</mi><mn>1</mn><mn>2</mn></msubsup><mn>3</mn></math>', 'x_1^2 3'],
    [
      '<math><mroot><mi>x</mi><mn>3</mn></mroot><mo>=</mo><mi>sin</mi><mo>&af;</mo><mi>y</mi></math>',
      'root(x,3)=sin y',
    ],
    [
      '<mjx-container><mjx-math>x2</mjx-math><mjx-assistive-mml><math><msup><mi>x</mi><mn>2</mn></msup></math></mjx-assistive-mml></mjx-container>',
      'x^2',
    ],
    ['<span class=MathJax_Preview>x2</span><span class=MathJax>x2</span><script type="math/tex">x^2</script>', 'x^2'],
    ['a <span class="math inline">\\(x &lt; 1\\)</span>.', 'a x < 1.'],
    ['<span class=katex><span class=katex-html>x</span></span>', 'x'],
    [
      '<mjx-container><svg><text>x</text></svg><mjx-assistive-mml><math><mi>x</mi></math></mjx-assistive-mml></mjx-container>',
      'x',
    ],
    ['<span class=math><img alt="y^2"></span>.', 'y^2.'],
    ['a<math display=block alttext=x></math>b', 'a\n\nx\n\nb'],
  ]);
});

describe('values stay apart and words whole', () => {
  examples([
    ['<del>red</del><ins>blue</ins> colo<del>u</del>r (<s>40 €</s>32 €)', 'red blue colour (40 € 32 €)'],
    ['<span style="text-decoration:line-through">12</span>9', '12 9'],
    ['<sup>$</sup>24<sup>95</sup>', '$24.95'],
    ['24<sup>95</sup> € in 2019.<sup>3</sup> 2<sup>n</sup> 2<sup>e</sup>', '24.95 € in 2019.^3 2^n 2e'],
    ['<sup>16</sup>For', '16 For'],
    [
      '1<a href="#n"><sup>2</sup></a> 3<sup>[<a href="#n">4</a>]</sup> 5<a role=doc-noteref href="#n">6</a>',
      '1[2] 3[4] 5[6]',
    ],
    ['7<span style="vertical-align:super"><a href="#n">8</a></span>', '7[8]'],
    ['$<span style="display:inline-block">18</span>.<span style="display:inline-block">50</span>', '$18.50'],
    ['(<span style="padding:0 8px">a b</span>), sal<mark style="padding:1px">ty</mark>', '(a b), salty'],
    ['<span style="float:left;padding-right:4px">W</span>inter', 'Winter'],
    ['<span><a href=/a>One</a></span><span><a href=/b>Two</a></span>', 'One Two'],
    ['<span class=old>$5</span><span class=new>$4</span> US<b>$3</b>', '$5 $4 US$3'],
    ['<span style="float:left"><img alt=T></span>he', 'The'],
    ['<picture><img alt=Map></picture><picture><img class=only-dark alt=Map></picture>', 'Map'],
    ['Total<input name=a>due', 'Total due'],
    ['<a href=/a><img alt=One>One</a><a href=/a><img alt=Two>Two</a>', 'One Two'],
    ['<figure><img alt="An old gate"><figcaption>An <mark>old</mark> gate</figcaption> </figure>', 'An old gate'],
    ['<a href=/a><img alt=Home><span hidden>Home</span></a>', 'Home'],
    ['<img alt=star><img alt=star>', 'star star'],
    ['今日は\n<b>雨</b>\nAB\n雨 <a href=/a>首页</a>\n<a href=/b>新闻</a>', '今日は雨 AB 雨 首页 新闻'],
  ]);
});

describe('what a reader can see or open', () => {
  examples([
    ['<div role=tabpanel style="display:none">a</div>', 'a'],
    ['<script role=heading>a</script><style class=math>\\(b\\)</style><template role=cell>c</template>', ''],
    ['<div hidden><div role=tabpanel>a</div></div>', ''],
    ['<button aria-controls=p>Q</button><div id=p hidden>a</div>', 'Q\n\na'],
    ['<nav><button aria-controls=p>Q</button><div id=p hidden>a</div></nav>', 'Q'],
    [
      '<x-a><template shadowrootmode=open><slot name=b>no</slot> <slot name=c>c</slot></template><i slot=b>b</i>unslotted</x-a>',
      'b c',
    ],
    ['<noscript><div role=main>a</div></noscript><noscript>b</noscript>', 'a'],
    ['<div style="font-size:0"><span class=item>a</span> <span>b</span></div>', 'a'],
    ['<q>a <q>b</q></q> “<q>c</q>”', '“a ‘b’” “c”'],
    ['<object data=a.swf type="application/x-shockwave-flash">a</object>', 'a'],
    ['<table><tr><th>A<td><p>b<ul><li>c<li>d</ul><td><pre>e\nf</pre></table>', 'A\tb c d\te\nf'],
    ['<table><tr><td>a<td>b<br>c<td>d<tr><td>e<td>f<td>g</table>', 'a\tb c\td\ne\tf\tg'],
    ['<div role=grid><div role=row><i role=gridcell></i><i role=gridcell>a</i></div></div>', '\ta'],
  ]);

  test('a wrapper that hides the whole page until a script has run', () => {
    const page = (start) => `<div style="display:none">${start}${'<p>word</p>'.repeat(300)}</div><p>Loading</p>`;
    expect([page('<h1>Title</h1>'), page('')].map((html) => count(html).words)).toEqual([302, 1]);
  });
});

test('the lead is a paragraph of sentences, if there is one', () => {
  const [byline, lead] = [`By ${'the desk '.repeat(10)}`, `${'It rained. '.repeat(10)}`];
  const start = (html) => excerpt(html, { lead: true, length: 8 });
  expect([start(`Menu<p>${byline}<p>${lead}`), start(`Menu<p>${byline}`)]).toEqual(['It…', 'By the…']);
});

test('an excerpt has no note markers', () => {
  expect(excerpt('a<sup><a href="#1">1</a>,<a href="#2">2</a></sup> b')).toBe('a b');
});
