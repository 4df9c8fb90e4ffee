import { MarkIndex } from '../../../src/core/conventions/marks.js';
import { NO_STYLE } from '../../../src/core/css/style.js';
import { parseDocument } from '../css/parse-document.js';

const indexOf = (...marks) => new MarkIndex(marks, (mark) => mark);

test.each([
  '',
  'DIV',
  '.a.b',
  'a>b',
  '[Role]',
  '[role=a b]',
  '[class=a]',
  '[style]',
  '[style*=a]',
  '{isMadeUp}',
  ':hover',
])('the mark %j is refused', (mark) => {
  expect(() => indexOf(mark)).toThrow(/No element can match/);
});

test.each([
  ['<p>', undefined],
  ['<b>', ['b']],
  ['<p class="x\nnote">', ['.note']],
  ['<p CLASS=no&#116;e>', ['.note']],
  ['<p class="Note notes a-note" id=note>', undefined],
  ['<p role="row tab" data-line>', ['[data-line]', '[role=tab]']],
  ['<p class="a&amp;b note" role="&#116;ab">', ['.note', '[role=tab]']],
  ['<p class="a&amp;note #note note!" role=note>', undefined],
  ['<p data-line=7>', ['[data-line]']],
  ['<p role=tabs data-lint class=x class=note>', undefined],
  [`<b class="${'x '.repeat(900)}note">`, ['b', '.note']],
])('%s', (html, rows) => {
  const element = parseDocument(html).root.last.last.first;
  expect(indexOf('.note', '[data-line]', '[role=tab]', 'b').rowsFor(element, NO_STYLE)).toEqual(rows);
});

test('rows come once each, in the order of the table', () => {
  const element = parseDocument('<p class="b a b" data-line>').root.last.last.first;
  expect(indexOf('.a', '[data-line]', '.b').rowsFor(element, NO_STYLE)).toEqual(['.a', '[data-line]', '.b']);
});
