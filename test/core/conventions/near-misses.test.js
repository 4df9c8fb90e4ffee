// Ordinary pages that look like a generator's markup, and the numbers that must not change.
import { extract, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);

describe('the gate keeps', () => {
  examples([
    ['<h3><button>Copy requests</button></h3>', 'Copy requests'],
    ['<h3>3. <button aria-expanded=false>Copy fees</button></h3>', '3. Copy fees'],
    ['<h3>Q: <button>Copy lost?</button></h3>', 'Q: Copy lost?'],
    ['<h3>問：<button>コピーは取れますか</button></h3>', '問： コピーは取れますか'],
    ['<h3>1 <button>Kopie der Rechnung anfordern</button></h3>', '1 Kopie der Rechnung anfordern'],
    [
      '<pre>a</pre><button>Copy all of these files to the new server</button>',
      'a\n\nCopy all of these files to the new server',
    ],
    ['<pre>a</pre><p>Now press <button>Copy</button></p>', 'a\n\nNow press Copy'],
    ['<pre>a</pre><div>Press <button>Copy</button>.</div>', 'a\n\nPress Copy .'],
    ['<button>copy.js</button><button role=tab>Copy</button><pre>a</pre>', 'copy.js Copy\n\na'],
    ['<pre><code>b = <span role=button>copy</span></code></pre>', 'b = copy'],
    ['<button>Copy invite link</button><p>Then run</p><pre>a</pre>', 'Copy invite link\n\nThen run\n\na'],
    ['<h2 id=a>The <a href=#a>#</a> operator</h2>', 'The # operator'],
    ['<h2 id=a><a href=#a>#</a></h2>', '#'],
    ['<h2 id=s4><a href=#s4>§</a> 4 Rent</h2>', '§ 4 Rent'],
    ['<h2 id=n1><a href=#n1>#</a>1 Rent</h2>', '#1 Rent'],
    ['<h2><a class=header-anchor href=#p>Permalink</a></h2>', 'Permalink'],
    ['<ul><li><a href=#pilcrow>¶</a> pilcrow<li><a href=#xor>^</a> xor</ul>', '¶ pilcrow\n^ xor'],
    ['<p>To send, press <a href=#keys>⏎</a></p>', 'To send, press ⏎'],
    ['<p>Sales 4% <a href=#chart>↑</a></p>', 'Sales 4% ↑'],
    ['<div class=editsection><a href=/e><img alt=Pencil>Edit</a></div>', 'Pencil Edit'],
    ['<pre>error in line <b class=line-number>12</b></pre>', 'error in line 12'],
    ['<p>Run <code><b class=ln>7</b></code> times', 'Run 7 times'],
    ['<pre><b class=ln>10:30</b> start</pre>', '10:30 start'],
    ['<pre>see <a href=#L12>12</a></pre>', 'see 12'],
    ['<pre class=line-numbers>1\n2</pre><pre class=line-numbers>a</pre>', '1\n2\n\na'],
    ['<pre>a</pre><div class=gutter>42</div>', 'a\n\n42'],
    ['<table><tr><th>Line<th>Call<tr><td class=lineno>12<td><code>go()</code></table>', 'Line\tCall\n12\tgo()'],
    [`<pre><b class=linenos>1 2 3 4 5 6 7 8 9 go</b></pre>`, '1 2 3 4 5 6 7 8 9 go'],
    ['<table><td><pre>1\n2</pre><td><pre>2\n4</pre></table>', '1\n2\t2\n4'],
    ['<table><td><pre>1\n5</pre><td><pre>a\nb</pre></table>', '1\n5\ta\nb'],
    ['<table><tr><td>In<td>Out<tr><td><pre>1\n2</pre><td><pre>a\nb</pre></table>', 'In\tOut\n1\n2\ta\nb'],
    ['<table><tr><td>Preface<td class=pagenum>[7]</table>', 'Preface\t[7]'],
    ['<p>In <span role=doc-pagebreak aria-label=58>1914</span> it fell', 'In 1914 it fell'],
    ['<p>Then <span role=doc-pagebreak id=p58>I</span> left', 'Then I left'],
    ['<div><a class=pagenum id=p2 href="?p=2">2</a> next</div>', '2 next'],
    ['<pre><code><b class=ln>42</b></code></pre>', '42'],
    ['<div style="white-space:pre"><b style="user-select:none">12</b> pears</div>', '12 pears'],
    ['<li><img alt=A>Pears', 'A Pears'],
    ['<img role=heading alt=Kiln><img role=cell alt=Oven>', 'Kiln Oven'],
    ['<svg><switch><text systemLanguage=de>Tag</text><text systemLanguage=en>Day</text>\n</switch></svg>', 'Day'],
    ['<svg><g visibility=hidden><text visibility=visible>Pump</text></g></svg>', 'Pump'],
    ['<pre>a</pre><button>Copy failed?</button>', 'a\n\nCopy failed?'],
    ['<pre>a</pre><button>Copy it to the new server</button>', 'a\n\nCopy it to the new server'],
    ['<li><a class=editsection href=/e>Edit</a></li><dt><a class=headerlink>¶</a>', 'Edit\n¶'],
    ['<div class=gutter><img alt=Skiff></div><pre>a</pre>', 'Skiff\n\na'],
    ['<pre id=c><a href=#c>#</a> note</pre>', '# note'],
    ['<figure><img alt=Map><figcaption hidden>Map</figcaption></figure>', 'Map'],
    ['<h2 id=f>Fees</h2><a href=/tariff#f><span>All Fees</span></a>', 'Fees\n\nAll Fees'],
    ['<h2 id=f>Fees</h2><a href=#f><b>Fees</b> explained</a>', 'Fees\n\nFees explained'],
    ['<p><a role=doc-backlink href=#toc>Back pay</a>', 'Back pay'],
    ['<p>All <span role=doc-pagebreak>six</span> left', 'All six left'],
    ['<img alt=Map class=dark hidden><img alt=Map>', 'Map'],
    ['<p><img alt=A> is for apple', 'A is for apple'],
  ]);
});

describe('the gate lets go', () => {
  examples([
    ['<div>Oars<div class=secedit><button>Edit</button></div>Sails</div>', 'Oars\n\nSails'],
    ['<div>Deeds <a class=footnote-back>↩</a><br>Maps</div>', 'Deeds\nMaps'],
    ['<p>Да <span class=pagenum>[стр. 5]</span> нет', 'Да нет'],
    ['<h2 id=ö>Öl <a href=#%C3%B6>#</a></h2>', 'Öl'],
    ['<h2><a id=user-content-a href=#a>#</a> Oars</h2>', 'Oars'],
    ['<h2><a class=header-anchor href=#a>#</a> 2 oars</h2>', '2 oars'],
    ['<p id=p1>Rent is due. <a href=#p1>¶</a>', 'Rent is due.'],
    ['<li><p>Deeds. <a href=#r1>↩</a> <a href=#r2>↩<sup>2</sup></a>', 'Deeds.'],
    ['<li><span class=mw-cite-backlink>↑ <a>1,0</a> et <a>1,1</a></span> Actes', 'Actes'],
    ['<h2>歴史<span class=mw-editsection>[<a href=/e>ソースを編集</a>]</span></h2>', '歴史'],
    ['<div><pre>a</pre><button>In die Zwischenablage kopieren</button></div>', 'a'],
    ['<div><pre>a</pre><button>Скопировать</button></div>', 'a'],
    ['<pre><b class=ln>1</b>a<br><b class=ln>2</b>b<i>\n</i><b class=ln>3</b>c</pre>', 'a\nb\nc'],
    ['<table><td class=blob-num>1<td class=blob-num>2<td class=blob-code>a</table>', 'a'],
    ['<div><pre>a\nb</pre><div class=line-numbers-wrapper><i>1</i><br><i>2</i></div></div>', 'a\nb'],
    [`<h2>A<span class=mw-editsection>${'\n  '.repeat(200)}<a href=/e>ed<!-- -->it</a></span></h2>`, 'A'],
  ]);
});

describe('numbers', () => {
  examples([
    ['10<sup>12</sup> € $10<sup>15</sup> 3 × 10<sup>24</sup> $', '10^12 € $10^15 3 × 10^24 $'],
    [
      '$1,299<sup>99</sup> 24<sup>95</sup> kr $24<sup>.95</sup> $4.99<sup>12</sup>',
      '$1,299.99 24.95 kr $24.95 $4.99^12',
    ],
    ['2<sup>10</sup> $5', '2^10 $5'],
    ['5 m<sup>3</sup>/s 10<sup>6</sup>/2 1<sup>3</sup>/<sub>4</sub>', '5 m^3/s 10^6/2 1 3/4'],
    ['2<sup>2n</sup> 4<sup>1/2</sup> e<sup>-x/2</sup> 2<sup>(n+1)</sup>', '2^(2n) 4^(1/2) e^(-x/2) 2^(n+1)'],
    ['2<sup>nk</sup> 2<sup>α</sup> 4<sup>½</sup> 4<sup>.5</sup> 2<sup>n</sup>3', '2^nk 2^α 4^½ 4^.5 2^n 3'],
    ['2<sup>nlogn</sup> 2<sup>n log n</sup> 2<sup>|S|</sup> 2<sup>n!</sup>', '2^nlogn 2^(n log n) 2^|S| 2^n!'],
    ['2<sup>depth</sup> 2<sup>bits-1</sup> 2<sup>n<sup>2</sup></sup>', '2^depth 2^(bits-1) 2^n^2'],
    ['x<sup>n</sup> (a+b)<sup>k</sup> e<sup>x</sup>', 'x^n (a+b)^k e^x'],
    [
      '1<sup>er</sup> 2<sup>ème</sup> 3<sup>o</sup> 5<sup>й</sup> M<sup>me</sup> n<sup>o</sup> 4<sup>TH</sup>',
      '1er 2ème 3o 5й Mme no 4TH',
    ],
    ['in 2019<sup>[citation needed]</sup> Kiln 3<sup>®</sup> 9<sup>*</sup>', 'in 2019[citation needed] Kiln 3® 9*'],
    ['10<sup>-</sup><sup>6</sup> 10<sup>1</sup><sup>2</sup>', '10^-6 10^12'],
    ['<a href=#bytes>2<sup>8</sup></a> 10<sup>6 <a href=#n>a</a></sup>', '2^8 10^6 [a]'],
    ['<math alttext="No text available"><mn>12</mn></math> <math alttext=si1.gif><mn>3</mn></math>', '12 3'],
    ['<math><semantics><mn>12</mn><annotation encoding=text/plain>a dozen</annotation></semantics></math>', '12'],
    ['10<sup>19</sup> € 10<sup>20</sup> € 2019<sup>see note 4</sup>', '10^19 € 10^20 € 2019^(see note 4)'],
    ['١٠<sup>٣</sup>', '١٠^٣'],
    ['<math><mfrac linethickness=0pt><mn>5</mn><mn>2</mn></mfrac></math>', '5; 2'],
    [
      '<math><mmultiscripts><mi>C</mi><none/><mn>2</mn><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>',
      'C^2_6^14',
    ],
  ]);
});

test('a wrapper with text ahead of its heading is the anchor only if it links to itself', () => {
  const anchor = (href) => extract(`<div id=a><a href=${href}>Source</a><h2>Oars</h2></div><p>b`).sections[1].anchor;
  expect(['#a', '#b'].map(anchor)).toEqual(['a', null]);
});

describe('KaTeX without MathML', () => {
  const box = (name, ...inside) => `<span class="${name}">${inside.join('')}</span>`;
  const layer = (top, inside) => `<span style="top:${top}em"><span style="height:3em"></span>${inside}</span>`;
  const stack = (name, ...layers) => box(name, box('vlist-t', box('vlist', ...layers), box('vlist-s', '\u200b')));
  const fraction = (above, below) => stack('mfrac', layer(-2, below), layer(-3, ''), layer(-4, above));

  test.each([
    [`1${fraction('a+1', '2')}`, '1 (a+1)/2'],
    [`x${box('msupsub', stack('vlist-t2', layer(-2.8, '1'), layer(-3.4, 'n+1')))}3`, 'x_1^(n+1) 3'],
    [`10${stack('msupsub', layer(-3.4, '6'))}`, '10^6'],
    [box('sqrt', stack('root', layer(-3, '3')), stack('', layer(-3, '8'))), 'root(8,3)'],
    [`1${box('mspace')}\ue020=2`, '1 ≠2'],
    [stack('', layer(-2, '1'), layer(-4, '2')), '1 2'],
    [`${'<span>'.repeat(200)}1`, '1'],
  ])('case %#', (parts, text) => {
    expect(toText(box('katex', box('katex-html', box('base', parts))))).toBe(text);
  });
});
