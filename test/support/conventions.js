// Runs an example and a near miss for each mark of a table of conventions, and fails where a mark has none.
//
//   coverRows(TABLE, toText, [
//     ['.pagenum [role=doc-pagebreak]', ['a <b @>[4]</b>', 'a'], ['a <b @>word</b>', 'a word']],
//   ]);
//
// `@` stands for each mark in turn: an attribute such as `class="pagenum"`, or the name of a tag. The markup for a
// `{fact}` or `:hidden` is written out. A fourth item converts in another way. A mark in two rows needs two entries.
// Both must give the same result in other spellings.
import { respell } from './respell.js';

function attributeFor(mark) {
  if (mark[0] === '.') return `class="${mark.slice(1)}"`;
  return mark[0] === '[' ? mark.slice(1, -1).replace(/=(.*)/, '="$1"') : null;
}

function marksIn(lists) {
  return lists.flatMap((marks) => marks.split(/\s+/));
}

export function coverRows(table, usualConvert, entries) {
  test('each mark of each row has an example and a near miss', () => {
    expect(marksIn(entries.map(([marks]) => marks)).sort()).toEqual(marksIn(table.map(([, marks]) => marks)).sort());
  });

  for (const [marks, [example, result], [nearMiss, missed], convert = usualConvert] of entries) {
    test.each(marksIn([marks]))(`%s in ${example.slice(0, 60).replaceAll('%', '%%')}`, (mark) => {
      const attribute = attributeFor(mark);
      for (const [template, expected] of [
        [example, result],
        [nearMiss, missed],
      ]) {
        const html = template.replaceAll('@', attribute ?? mark);
        expect(convert(html)).toEqual(expected);
        expect(convert(respell(html))).toEqual(expected);
      }
      if (attribute !== null) expect(convert(example.replaceAll('@', ''))).not.toEqual(result);
    });
  }
}
