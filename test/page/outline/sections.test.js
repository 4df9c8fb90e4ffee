import { extract } from '../../../src/index.js';

function outline(html, options) {
  const { text, sections } = extract(html, options);
  return sections.map(({ level, path, anchor, start, end }) => [level, path.join('>'), anchor, text.slice(start, end)]);
}

test('entries lie below their section, which goes on after their list', () => {
  const html =
    '<h2 id=s>S</h2><dl><dt id=a>A<dd>a<dl><dt id=b>B<dd>b</dl>more<dt id=c>C<dd>c</dl><p>end<dl><dt>plain</dl>';
  expect(outline(html)).toEqual([
    [2, 'S', 's', 'S'],
    [3, 'S>A', 'a', 'A\na'],
    [4, 'S>A>B', 'b', 'B\nb'],
    [3, 'S>A', 'a', 'more'],
    [3, 'S>C', 'c', 'C\nc'],
    [2, 'S', 's', 'end\n\nplain'],
  ]);
});

test.each([
  ['<a name=a></a><dt>A</dt><dd>x</dd>\n<a id=b></a>\n<dt>B', ['a', 'b']],
  ['<span id=a></span><dt>A<dd>x<a name=b></a><dt>B<dd><p>y<p><a name=c></a><dt>C', ['a', 'b', 'c']],
  ['<dt>A<a name=a></a><dt>Another name for it', ['a']],
  ['<dt>Price<dd>$<span id=price></span><dt>Share<dd>on <a id=share href=/s></a><dt>Size', [null]],
])('the anchors just before the terms of %s are %s', (terms, anchors) => {
  expect(extract(`<dl>${terms}</dl>`).sections.map(({ anchor }) => anchor)).toEqual(anchors);
});

test('an entry is at most of level 6', () => {
  expect(outline('<h6>S</h6><dl><dt id=a>A</dl>b')).toEqual([
    [6, 'S', null, 'S'],
    [6, 'S>A', 'a', 'A'],
    [6, 'S', null, 'b'],
  ]);
});

test('headings in navigation and notes open no section, unless that is the root', () => {
  const html =
    '<h1>A</h1><nav><h2>N</h2></nav><div class=note><h3 class=title>Note</h3></div><aside><h2>B</h2></aside>';
  expect(outline(html).map(([, path]) => path)).toEqual(['A']);
  expect(outline(html, { root: 'aside' }).map(([, path]) => path)).toEqual(['B']);
});

test('note markers and footnotes are in no heading, and the list of URLs in no section', () => {
  const html = '<h1><a href=/a>A</a><sup><a href="#n">2</a></sup></h1>';
  expect(outline(html, { links: 'footnote' })).toEqual([[1, 'A', null, 'A [1] [2]']]);
});

test.each([
  ['<p>a<span id=b></span></p><span id=c></span> <h2>x</h2>', 'c'],
  ['<p>a</p><div id=b><a name=c></a><h2>x</h2></div>', 'c'],
  ['<p>a</p><img id=b><h2>x</h2>', null],
  ['<p id=a>a</p><section id=b><h2 id=a>x</h2></section>', 'b'],
  ['<template><p id=a></p></template><h2 id=a>x</h2>', 'a'],
  ['<body id=a><div id=b><h2>x</h2></div><script>s</script>', null],
  ['<h2><svg id=icon></svg>x<a name=b></a></h2>', 'b'],
  ['<table><img id=a><tr><td>T</table><h2 id=a>A</h2>', null],
  ['<table><h2 id=a>A</h2></table>', 'a'],
  ['<input name=a><h2 id=a>A</h2>', 'a'],
])('the anchor of %s is %s', (html, anchor) => {
  expect(extract(html).sections.at(-1).anchor).toBe(anchor);
});

test.each([
  ['a cell of data opens no section', '<tr><th>Plan<th>Cost<tr><td><h1>Basic</h1><td>4', ['Fees']],
  [
    'a row of its own opens one',
    '<tr><th>Plan<th>Cost<tr><td colspan=2><h3>Old</h3><tr><td>a<td>4',
    ['Fees', 'Fees>Old'],
  ],
  ['a column of the page opens one', '<tr><td>menu<td><h3>Story</h3>text', ['Fees', 'Fees>Story']],
])('a heading in %s', (_, rows, paths) => {
  expect(outline(`<h2>Fees</h2><table>${rows}</table>`).map(([, path]) => path)).toEqual(paths);
});

test('paths that would dwarf the page are refused', () => {
  const headings = [1, 2, 3, 4, 5].map((level) => `<h${level}>${'word '.repeat(60)}</h${level}>`).join('');
  expect(extract(headings + '<h6>x</h6>'.repeat(50)).sections).toHaveLength(55);
  expect(() => extract(headings + '<h6>x</h6>'.repeat(1000))).toThrow(
    expect.objectContaining({ code: 'RESULT_TOO_LARGE' }),
  );
});
