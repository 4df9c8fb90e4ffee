import { PAGE_CONVENTIONS } from '../../../src/core/conventions/pages.js';
import { excerpt, extract, toMarkdown, toText } from '../../../src/index.js';
import { coverRows } from '../../support/conventions.js';

const headings = (html) => extract(html).sections.map(({ heading, level }) => `${level} ${heading}`);
const lead = (html) => excerpt(html, { lead: true, length: 8 });
const LONG = 'went on and on for quite some time, as these things do, and then it went on some more.';
const TEX = '<script type="math/tex">x^2</script>';
const MATHML = '<math><mi>x</mi></math>';

/** What is no part of the running text gives no lead. */
function isNoLead(marks) {
  return [marks, [`<p @>This ${LONG}<p>That ${LONG}`, 'That…'], [`<p>This ${LONG}<p @>That ${LONG}`, 'This…'], lead];
}

function opensNoSection(marks, attribute = '') {
  const page = (inside) => `<h1>A</h1><div @><h2 ${inside}>B</h2></div>`;
  return [marks, [page(attribute), ['1 A']], ['<div @>a</div><h2>B</h2>', ['0 ', '2 B']], headings];
}

const CONTROLS = [
  ['a', ['<h2 id=o>Oars <a href=#o>#</a></h2>', 'Oars'], ['<h2 id=o>Issue <a href=#p>#</a></h2>', 'Issue #']],
  [
    '.headerlink .hash-link .header-anchor .anchor-link .anchorjs-link',
    ['<p>Oars<a @>¶</a>', 'Oars'],
    ['<h2>Get <a @ href=#o>oars</a></h2>', 'Get oars'],
  ],
  [
    '[role=doc-backlink] [data-footnote-backref] [rev=footnote] .footnote-back .footnote-backref .reversefootnote .footnote-return',
    ['<li>Records. <a @ href=#r>Back to text</a>', 'Records.'],
    ['<li><a @ href=#r>7</a> Records.', '7 Records.'],
  ],
  ['.mw-cite-backlink', ['<li><span @>^ <a>a</a> <a>b</a></span> Deeds', 'Deeds'], ['<span @>^ top</span>', '^ top']],
  ['.backrefs .fn-backref', ['<span @>(<a>1</a>,<a>2</a>)</span> Deeds', 'Deeds'], ['<a @>(1)</a> Deeds', '(1) Deeds']],
  [
    '.mw-editsection .editsection .secedit .viewcode-link .theme-edit-this-page',
    ['<h2>Oars<span @>[<a href=/e>modifier</a> | <a href=/c>modifier le code</a>]</span></h2>', 'Oars'],
    ['<div @>Closed on Mondays</div>', 'Closed on Mondays'],
  ],
  ['button clipboard-copy', ['<pre>a</pre><@>复制代码</@>', 'a'], ['<pre>a</pre><@>Run</@>', 'a\n\nRun']],
  [
    '[role=button] .copybutton .copy-button .copy-btn .copy-code .copy-to-clipboard',
    ['<span @>Copy</span><pre>a</pre>', 'a'],
    ['<span @>npm i kiln</span><pre>a</pre>', 'npm i kiln\n\na'],
  ],
  ['[role=doc-pagebreak] [epub:type=pagebreak]', ['a <b @>xiv</b> b', 'a b'], ['a <b @>civil</b> b', 'a civil b']],
  [
    '.pagenum .pageNum .pageno .pagenumber .x-ebookmaker-pageno',
    ['on <span @ id=Page_14>14</span> end', 'on end'],
    ['Seite <span @>14</span> von 20', 'Seite 14 von 20'],
  ],
  ['mat-icon md-icon', ['<@>home</@>Start', 'Start'], ['<@>My home</@>', 'My home']],
  [
    '{isIconFont}',
    ['<i style="font-family:Material Icons">home</i>Start', 'Start'],
    ['<i style="font-family:Materiality">home</i>', 'home'],
  ],
  [
    `.material-icons .material-icons-outlined .material-icons-round .material-icons-sharp .material-icons-two-tone
     .google-symbols .material-symbols-outlined .material-symbols-rounded .material-symbols-sharp`,
    ['Go<i @>arrow_forward</i>on', 'Go on'],
    ['<i @>12</i> left', '12 left'],
  ],
];

const TOOLBAR = '<pre><div><button>Run</button></div><code>a</code></pre>';
const CODE = [
  ['pre', ['<@><code>a</code><code>b</code></@>', 'a\nb'], ['<@><code>a</code><code class=p>;</code></@>', 'a;']],
  ['code', ['<div><@ class=language-c>a\n b</@></div>', 'a\n b'], ['<p>Run <@ class=language-c>a\n b</@>', 'Run a b']],
  ['button', [TOOLBAR, 'a'], ['<pre><div><@>Run</@></div>a</pre>', 'Run\na']],
  ['.ttc', ['a<div @><div class=ttname>Timer</div>It counts.</div>', 'a'], ['<div @>It counts.</div>', 'It counts.']],
  [
    'tr td',
    ['<table class=memname><tr><td>f<td>(<td>a,<tr><td><td><td>b<td>)</table>', 'f ( a, b )'],
    ['<table><tr><td class=memname>f<td>(<tr><td>b</table>', 'f\t(\nb'],
  ],
  [
    'td',
    ['<table><td><pre>9\n10</pre><td><pre>a\nb</pre></table>', 'a\nb'],
    ['<table><td><pre>3\n4</pre><td><pre>seven</pre></table>', '3\n4\tseven'],
  ],
  [
    '{isUnselectable}',
    ['<pre><i style="user-select:none">1 </i>a</pre>', 'a'],
    ['<pre>a = <i style="user-select:none">1</i></pre>', 'a = 1'],
  ],
  [
    `.linenos .lineno .linenodiv .gutter .rouge-gutter .ln .lnt .line-number .line-numbers .line-numbers-wrapper
     .linenumber .blob-num .hljs-ln-numbers .crayon-nums .CodeMirror-linenumber .cm-gutters`,
    ['<div @><div>1</div><div>2</div></div><pre>a\nb</pre>', 'a\nb'],
    ['<div @>12</div><p>Quay', '12\n\nQuay'],
  ],
  [
    '.line .code-line .token-line [data-line]',
    ['<pre><i @>a</i><i @>b</i></pre>', 'a\nb'],
    ['<i @>a</i><i @>b</i>', 'ab'],
  ],
  [
    '.ql-code-block .cm-line .CodeMirror-line .crayon-line',
    ['<div @>a</div><div @>  b</div>', 'a\n  b'],
    ['<div @>a</div><p>  b</p>', 'a\n\nb'],
  ],
  [
    '.ql-code-block-container .cm-content .CodeMirror-code .crayon-pre',
    ['<div @>a</div>', '```\na\n```'],
    ['<div @></div>a', 'a'],
    toMarkdown,
  ],
  [
    '.fragment .syntaxhighlighter',
    ['<div @><div class="line alt1">a</div></div>', '```\na\n```'],
    ['<div @><p>a</p></div>', 'a'],
    toMarkdown,
  ],
  ['.blob-code .hljs-ln-code', ['<table><td @>a  b</table>', 'a  b'], ['<table><td @>a<td>b  c</table>', 'a\tb c']],
];

const WORD = '<p style="mso-list:l0 level1"><span style="mso-list:Ignore">·</span>a';
const LISTS = [
  [
    'ul ol',
    ['<@ class=lst-kix_a-0><li>a</@><@ class=lst-kix_a-1><li>b</@>', 'a\nb'],
    ['<@ class=m-0><li>a</@><@ class=m-1><li>b</@>', 'a\n\nb'],
  ],
  [
    '.ListContainerWrapper',
    ['<div @><ul><li data-aria-level=1>a</ul></div>'.repeat(2), 'a\na'],
    ['<div @><ul><li>a<li>b</ul></div>'.repeat(2), 'a\nb\n\na\nb'],
  ],
  ['{msoList}', [WORD, '- a'], [WORD.replace('l0 level1', 'none'), '·a'], toMarkdown],
  ['[data-list]', ['<ol><li @=bullet>a</ol>', '- a'], ['<p @=bullet>a', 'a'], toMarkdown],
  [
    [1, 2, 3, 4, 5, 6, 7, 8].map((level) => `.ql-indent-${level}`).join(' '),
    ['<ul><li>a<li @>b</ul>', '- a\n  - b'],
    ['<p>a<p @>b', 'a\n\nb'],
    toMarkdown,
  ],
  [
    'ol',
    ['<@ style="list-style:none"><li>4.1 a</@>', '- 4.1 a'],
    ['<@ style="list-style:none"><li>a</@>', '1. a'],
    toMarkdown,
  ],
  [
    '[role=checkbox] .checkbox-on .checkbox-off [data-inline-task-id]',
    ['<ul><li><i @ aria-checked=true></i>a<li @ aria-checked=true>b</ul>', '- [x] a\n- [x] b'],
    ['<ul><li><i @><input type=checkbox checked></i>a<li>b<i @></i></ul>', '- [x] a\n- b'],
    toMarkdown,
  ],
  [
    '[aria-roledescription=checkbox]',
    ['<li role=checkbox><img @ alt=unchecked><p>a', 'a'],
    ['<li><img @ alt=unchecked>', 'unchecked'],
  ],
];

const task = (status) => `<ac:task><ac:task-status>${status}</ac:task-status>a</ac:task>`;
const CONFLUENCE = [
  ['emoji ac:emoticon ac:image', ['a <@ alt=🙂></@>', 'a 🙂'], ['a <@ alt=🙂>smile</@>', 'a smile']],
  ['time', ['<p><@ datetime="2026-05-14" /> a', '2026-05-14 a'], ['<p><@ datetime="2026-05-14"></@> a', 'a']],
  ['ac:parameter', ['<@ ac:name=colour>Green</@>a', 'a'], ['<@ ac:name=title>Done</@>a', 'Done a']],
  ['ac:task-id ac:task-uuid ac:task-status ac:adf-attribute ac:placeholder', ['<@>7</@>a', 'a'], ['<@ />7', '7']],
  ['ac:plain-text-body', ['<@><![CDATA[a  b]]></@>', 'a  b'], ['<@></@><![CDATA[a]]>b', 'b']],
  ['ac:rich-text-body ac:layout-cell', ['a<@>b</@>', 'a\n\nb'], ['<ul><li><@>a</@><li>b</ul>', 'a\nb']],
  ['ac:task-list', [`<@>${task('complete').repeat(2)}</@>`, '- [x] a\n- [x] a'], ['<@></@>a', 'a'], toMarkdown],
  ['ac:task', [task('complete'), '- [x] a'], [task('incomplete'), '- [ ] a'], toMarkdown],
  [
    'ac:link',
    ['<@><ri:page ri:content-title="Kilns" /></@>', 'Kilns'],
    ['<@><ri:page ri:content-title="Kilns" />a</@>', 'a'],
  ],
];

const FORMULAS = [
  ['math', ['<math alttext="x^2"><mi>y</mi></math>', 'x^2'], ['<math alttext=" "><mi>y</mi></math>', 'y']],
  ['sup', ['2<sup>n+1</sup>', '2^(n+1)'], ['as shown<sup>1-3</sup>', 'as shown^1-3']],
  ['sub', ['a<sub>n+1</sub>', 'a_(n+1)'], ['H<sub>2</sub>O', 'H2O']],
  [
    '{verticalAlign}',
    ['a<i style="vertical-align:sub">n-1</i>', 'a_(n-1)'],
    ['a<i style="vertical-align:top">n-1</i>', 'an-1'],
  ],
  [
    'mjx-container',
    ['<mjx-container><mjx-math data-latex="10^6">106</mjx-math></mjx-container>', '10^6'],
    ['<mjx-container><mjx-math><mjx-mn data-latex="1">1</mjx-mn>+2</mjx-math></mjx-container>', '1+2'],
  ],
  [
    'svg',
    [`<mjx-container><svg><text>y</text></svg><mjx-assistive-mml>${MATHML}</mjx-assistive-mml></mjx-container>`, 'x'],
    ['<mjx-container><svg><text>y</text></svg></mjx-container>', 'y'],
  ],
  ['script', [`<p>${TEX}`, 'x^2'], ['<p><script type="text/plain">x^2</script>', '']],
  ['.math .arithmatex', ['<i @>\\(x\\)</i>', 'x'], ['<i @>\\(x\\) or \\(y\\)</i>', '\\(x\\) or \\(y\\)']],
  [
    '.mwe-math-fallback-image-inline .mwe-math-fallback-image-display .math .latex',
    ['<img @ alt="{\\displaystyle x}">', 'x'],
    ['<i @><img alt=x><img alt=y></i>', 'x y'],
  ],
  [
    '.katex-html',
    [`<i class=katex-mathml>${MATHML}</i><i @>y</i>`, 'x'],
    ['<i class=katex-mathml></i><i @>y</i>', 'y'],
  ],
  [
    '.mwe-math-mathml-a11y',
    [`<i @>${MATHML}</i><img class=mwe-math-fallback-image-inline alt=y>`, 'y'],
    [`<i @>${MATHML}</i><img alt=y>`, 'x y'],
  ],
  ['.sup .super .superscript .exponent .align-super', ['10<i @>6</i>', '10^6'], ['Sales <i @>up</i>', 'Sales up']],
  ['.frac .fraction .denominator', ['3<i @>4</i>', '3 4'], ['(<i @>4</i>)', '(4)']],
  ['mjx-den mjx-script mml:mn m:mn', ['3<@>4</@>', '3 4'], ['(<@>4</@>)', '(4)']],
  ['mjx-math', [`<@>x2</@>${TEX}`, 'x^2'], ['<@>x2</@>', 'x2']],
  [
    '.MathJax .MathJax_Preview .MathJax_Display .MathJax_SVG .MathJax_CHTML',
    [`<i @>x2</i>${TEX}`, 'x^2'],
    [`<i @>x2</i> and ${TEX}`, 'x2 and x^2'],
  ],
];

const NOTES = [
  ['sup', ['7<sup><a href=#n>8</a></sup>', '7[8]'], ['7<sup><a href=/eight>8</a></sup>', '7^8']],
  [
    '{verticalAlign}',
    ['7<i style="vertical-align:super"><a href=#n>8</a></i>', '7[8]'],
    ['7<i style="vertical-align:sub"><a href=#n>8</a></i>', '7_8'],
  ],
  [
    '[role=doc-noteref] [epub:type=noteref] [data-footnote-ref] .footnote-ref .footnote-reference .footnote-anchor .fnanchor',
    ['7<a @ href=#n>8</a>', '7[8]'],
    ['7<a @ href=#n>(8)</a>', '7(8)'],
  ],
  opensNoSection('[role=note] [role=doc-footnote] [role=doc-tip] [role=doc-notice] .admonition .callout .footnote'),
  [
    '.footnote .citation',
    ['<aside @><span class=label>[1]</span><p>Deeds</aside>', '[1] Deeds'],
    ['<aside @><span class=label>[1]</span></aside>', '[1]'],
  ],
  [
    '.label',
    ['<aside class=footnote><span @>[1]</span><p>Deeds</aside>', '[1] Deeds'],
    ['<aside><span @>New</span><p>Deeds</aside>', 'New\n\nDeeds'],
  ],
  [
    '.note .tip .warning .caution .important',
    ['<h1>A</h1><div @><h2 class=title>B</h2></div>', ['1 A']],
    ['<h1>A</h1><div @><h2>B</h2></div>', ['1 A', '2 B']],
    headings,
  ],
  isNoLead('.byline .dateline .entry-meta .post-meta .wp-caption-text'),
];

const cell = (row, cells) => `<div role=table><div ${row}><i ${cells}>a</i><i ${cells}>b</i></div></div>`;
const WIDGETS = [
  [':hidden', ['<div class=accordion-body hidden>a</div>', 'a'], ['<div class="collapse navbar" hidden>a</div>', '']],
  ['[role=heading]', ['<div @>A</div>', ['2 A']], ['<h3 @>A</h3>', ['3 A']], headings],
  ['[aria-level]', ['<h2 @=4>A</h2>', ['4 A']], ['<div @=4>A</div>', ['0 ']], headings],
  [
    '[role=table] [role=grid] [role=treegrid]',
    ['a<i @><i role=row>b</i></i>', 'a\n\nb'],
    ['<table><td @>a<td>b</table>', 'a\tb'],
  ],
  [
    '[role=rowgroup]',
    ['<p @><i role=row>a</i></p><p @><i role=row>b</i></p>', 'a\nb'],
    ['<table><td @>a</table>', 'a'],
  ],
  ['[role=paragraph] [data-as=p]', ['a<i @>b</i>', 'a\n\nb'], ['<table><td @>a<td>b</table>', 'a\tb']],
  ['[role=row]', ['<i @>a</i><i @>b</i>', 'a\nb'], ['<table><td @>a<td>b</table>', 'a\tb']],
  [
    '[role=cell] [role=gridcell] [role=columnheader] [role=rowheader]',
    [cell('role=row', '@'), 'a\tb'],
    ['<table><tr @><td>a<tr><td>b</table>', 'a\nb'],
  ],
  opensNoSection('[role=navigation] [role=complementary]'),
  isNoLead('[role=banner] [role=contentinfo]'),
  ['[role=tooltip]', ['<h2>A<i @>b</i></h2>', ['2 A']], ['<h2>A</h2><i @>b</i>', ['2 A']], headings],
  ['label', ['<@>Tea</@><@>Milk</@>', 'Tea Milk'], ['(<@>Tea</@>)', '(Tea)']],
  ['[role=button]', ['<i @>Tea</i>Milk', 'Tea Milk'], ['<pre><i @>tea</i>(1)</pre>', 'tea(1)']],
  ['.block .d-block .paragraph', ['<span @>Tea.</span><span @>Milk.</span>', 'Tea. Milk.'], ['<b @>Te</b>a', 'Tea']],
  [
    `[role=tab] [role=listitem] [role=tooltip] .sr-only .visually-hidden .visuallyhidden .screen-reader-text .a-offscreen
     .badge .chip .mlabel .sidenote .marginnote .tooltiptext .tooltip-text .tooltip-content`,
    ['Tea<i @>new</i>Milk', 'Tea new Milk'],
    ['(<i @>new</i>)', '(new)'],
  ],
];

const STANDARD = [
  ['img', ['<a href=/a><img alt=Map>Map</a>', 'Map'], ['<a href=/a><img alt=Map>Maps</a>', 'Map Maps']],
  ['input', ['<input type=submit value=Go>', 'Go'], ['<input value=Go>', '']],
  [
    'option',
    ['<select><optgroup label=Citrus><option>Lime<option label=Lemon>l</select>', 'Citrus\nLime\nLemon'],
    ['<select><option label="">Lime</select>', 'Lime'],
  ],
  ['q', ['<q>a</q>', '“a”'], ['<q>«a»</q>', '«a»']],
  ['object', ['<object data=a.pdf>a</object>', ''], ['<object data=a.swf>a</object>', 'a']],
  ['progress meter', ['a<@>70%</@>b', 'a b'], ['<@></@>70%', '70%']],
];

coverRows(PAGE_CONVENTIONS, toText, [
  ...CONTROLS,
  ...CODE,
  ...LISTS,
  ...CONFLUENCE,
  ...FORMULAS,
  ...NOTES,
  ...WIDGETS,
  ...STANDARD,
]);

test('no class or role drops a sentence', () => {
  const sentence = 'Bring your signed lease to room 12 before Friday';
  const places = ['<p>a <a @ href=#b id=b>%</a>', '<pre><b @>%</b>\na</pre>', '<button @>%</button><pre>a</pre>'];
  const names = PAGE_CONVENTIONS.flatMap(([, marks]) => marks.match(/(?<=\.|role=)[\w-]+/g) ?? []);
  const keeps = (name, place) =>
    toText(place.replace('@', `class=${name} role=${name}`).replace('%', sentence)).includes(sentence);
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => !places.every((place) => keeps(name, place)))).toEqual([]);
});
