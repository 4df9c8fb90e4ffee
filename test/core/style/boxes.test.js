// What CSS and SVG's attributes make of an element's box.
import { toEmailText, toMarkdown, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);
const styled = (css, html, name = 'span') => `<${name} style="${css}">${html}</${name}>`;

describe('display', () => {
  examples([
    [`a${styled('display:list-item', 'b')}c`, 'a\nb\nc'],
    ['<ul><li style="display:block">a<li style="display:block">b</ul>', 'a\nb'],
    ['<table><tr style="display:table-row"><td>a<td>b<tr style="display:table-cell"><td>c<td>d</table>', 'a\tb\nc\td'],
    ['a<br style="display:block">b<br style="display:inline">c', 'a\nb\nc'],
    [styled('display:inline-flex', '<b>Tea</b><b>Milk</b>'), 'Tea\n\nMilk'],
    [`Tea${styled('display:inline-flex', 'Milk')}`, 'Tea Milk'],
    [styled('display:flex', styled('color:red;font-weight:bold', 'un<b>done</b>'), 'div'), 'undone'],
    [styled('display:contents', 'un<b>done</b>'), 'undone'],
    [`${styled('display:inline-block', 'W', 'div')}inter`, 'Winter'],
    [`${styled('float:left', 'W', 'p')}inter`, 'Winter'],
    [`Tea${styled('margin-left:4px', 'milk')}y`, 'Tea milky'],
    [`1.${styled('margin-left:3em', 'Rent')}`, '1. Rent'],
    [`<p hidden style="display:revert">a</p>b`, 'b'],
    ['<dialog open popover>a</dialog>', 'a'],
  ]);
});

describe('a block that keeps its whitespace is code', () => {
  examplesOf(toMarkdown)([
    [styled('white-space:pre', 'a\n  *b*', 'div'), '```\na\n  *b*\n```'],
    [styled('white-space:pre', 'a\n  *b*', 'p'), '```\na\n  *b*\n```'],
    [styled('white-space:pre-wrap', 'Tea', 'div'), 'Tea'],
    [styled('white-space:pre', 'Tea', 'span'), 'Tea'],
    [styled('white-space:pre', 'Tea', 'h2'), '## Tea'],
    [styled('display:table-row;white-space:pre', 'Tea', 'div'), 'Tea'],
  ]);
});

describe('emphasis', () => {
  examplesOf(toMarkdown)([
    [styled('padding-left:4px', 'Tea', 'b'), '**Tea**'],
    [styled('font-weight:bold', 'Tea', 'button'), '**Tea**'],
    [styled('font-weight:bold', 'Tea', 'div'), 'Tea'],
  ]);
});

describe('a font size of zero', () => {
  const shrunk = (html) => styled('font-size:0', html, 'div');

  test.each([
    ['<body style="font-size:0">a', 'a', 'a'],
    ['<html style="font-size:0">a', 'a', 'a'],
    [shrunk('<table><td>a</table>'), 'a', 'a'],
    [shrunk('<button>a</button>'), 'a', 'a'],
    [shrunk('<font size=2>a</font><font>b</font><i size=2>c</i>'), 'a', 'a'],
    [shrunk('<p>a</p>'), 'a', ''],
    [shrunk('<a>a</a>'), 'a', ''],
  ])('%s', (html, onPage, inEmail) => {
    expect([toText(html), toEmailText(html)]).toEqual([onPage, inEmail]);
  });
});

describe('what is invisible until a script runs', () => {
  examples([
    ['<html style="display:none">a', 'a'],
    ['<body style="visibility:hidden">a', 'a'],
    ['<div role=tabpanel style="visibility:hidden">a</div>', 'a'],
    [styled('visibility:hidden', `a${styled('animation:spin 1s', 'b')}`), ''],
  ]);
});

describe('SVG', () => {
  test.each([
    ['<text><tspan y=1>a</tspan><tspan y=1>b</tspan><tspan y=9>c</tspan></text>', 'ab c'],
    ['<text>a<tspan x=0 dy=9>b</tspan><tspan dy=2>c</tspan><tspan x=9 dy=0>d</tspan></text>', 'a bcd'],
    ['<text y=1>a</text><text y=9>b</text>', 'a\nb'],
    ['<g visibility=hidden><text>a</text></g><text>b</text>', 'b'],
    ['<g visibility=hidden><text visibility=visible>a</text></g>', 'a'],
    ['<switch><text requiredExtensions="https://example.com/x">a</text><text>b</text></switch>', 'b'],
    ['<switch><text requiredExtensions="http://www.w3.org/1999/xhtml">a</text><text>b</text></switch>', 'a'],
  ])('%s', (drawing, text) => {
    expect(toText(`<svg>${drawing}</svg>`)).toBe(text);
  });
});

describe('paragraphs and columns of an email', () => {
  const twice = (css, name) => styled(css, 'a', name) + styled(css, 'b', name);

  examplesOf(toEmailText)([
    [twice('margin-top:0', 'p'), 'a\n\nb'],
    [twice('margin-bottom:0', 'p'), 'a\n\nb'],
    [twice('margin:0', 'h2'), 'a\n\nb'],
    [twice('padding:9px', 'div'), 'a\n\nb'],
    [`<ul>${twice('float:left', 'li')}</ul>`, '- a\n- b'],
    [`${styled('float:left', 'Tea', 'div')}${styled('float:left', 'Milk', 'section')}`, 'Tea\n\nMilk'],
  ]);
});
