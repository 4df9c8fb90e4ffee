import { DocumentCss } from '../../../src/core/css/document-css.js';
import { pixelsAt } from '../../../src/core/css/lengths.js';
import { PAGE_PROPERTIES } from '../../../src/core/css/properties.js';
import { parseDocument } from './parse-document.js';

/** The CSS of a page whose stylesheets are off, and its one paragraph. */
function pageWith(sheet, attributes) {
  const document = parseDocument(`<style>${sheet}</style><p ${attributes}>`);
  const css = new DocumentCss(document, false, { properties: PAGE_PROPERTIES, isSelfContained: false });
  return [css, document.root.first.last.first];
}

test.each([
  ['.a{top:1px} p{top:2px}', 'top', '1px'],
  ['.a{width:1px} p{width:2px!important}', 'width', '2px'],
  ['.a{bottom:1px}', 'bottom', '3em'],
  ['p{font-size:9px} .a{font:bold 60%/1 serif}', 'font-size', '60%'],
  ['.b{top:1px}', 'top', undefined],
])('with %s, the written %s is %s', (sheet, property, value) => {
  const [css, element] = pageWith(sheet, 'class=a style="BOTTOM: 3EM"');
  expect(css.withSheets().writtenValue(element, property)).toBe(value);
  expect(css.writtenValue(element, property)).toBe(property === 'bottom' ? '3em' : undefined);
});

test('sheets that are past a limit count as none where they were not asked for', () => {
  const [css, element] = pageWith(`p{display:block} ${'p>'.repeat(200)}p{display:block}`, '');
  expect(css.withSheets().styleOf(element).display).toBeUndefined();
});

test.each([
  ['.a{display:block}', 'attribute', true],
  ['.a{display:block}', 'inline', false],
  ['@media (min-width:9px){.x, .a { color: red !important; DISPLAY : inline flex !important }}', 'inline', true],
  ['#I{visibility:visible!important}', 'inline', true],
  ['.md\\:flex{display:flex!important}', 'inline', true],
  ['.a{display: none !important} .b{display:block!important}', 'inline', false],
  ['.a .b, .a>p{display:block}', 'attribute', false],
  ['.b .a.c:hover, p{display:block}', 'attribute', true],
  ['.a{display:block}', 'inherited', false],
  ['.a{visibility:visible}', 'inherited', true],
  ['.a{color:red} .ab{display:block}', 'attribute', false],
])('%s may show an element whose hiding is %s: %s', (sheet, hiding, mayBeShown) => {
  const [css, element] = pageWith(sheet, 'class="a md:flex" id=I');
  expect(css.mayBeShown(element, hiding)).toBe(mayBeShown);
});

test.each([
  ['9pt', 12],
  ['-.5em', -10],
  ['50%', 10],
  ['2rem', 32],
  ['small', 13],
  ['larger', 24],
  ['calc(1px)', Number.NaN],
])('%s beside a font of 20 pixels is %d', (length, pixels) => {
  expect(pixelsAt(20, length)).toBe(pixels);
});
