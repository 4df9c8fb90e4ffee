import { MarkIndex } from '../../../src/core/conventions/lookup.js';
import { NO_STYLE } from '../../../src/core/css/style.js';
import { parseDocument } from '../css/parse-document.js';

/** The marks of the rows that are found for an element, in a table with a row for each. */
function found(element, ...marks) {
  const index = new MarkIndex(marks.map((mark) => ['', mark, {}]));
  return index.rowsFor(element, NO_STYLE)?.map(([, mark]) => mark);
}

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
  expect(found(element, '.note', '[data-line]', '[role=tab]', 'b')).toEqual(rows);
});

test('rows come once each, in the order of the table', () => {
  const element = parseDocument('<p class="b a b" data-line>').root.last.last.first;
  expect(found(element, '.a', '[data-line]', '.b')).toEqual(['.a', '[data-line]', '.b']);
});
