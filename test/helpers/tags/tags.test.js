import * as helpers from '../../../src/api/tags.js';

const { hasTags, isSelfClosing, stripTags, tagBalance, tagName, tags } = helpers;
const names = (html) => Array.from(tags(html), ({ kind, name }) => (kind === 'end' ? `/${name}` : name)).join(' ');

test.each([
  ['<script>"<b>"</script><textarea><i></textarea>', 'script /script textarea /textarea'],
  ['<svg><title><b></b></title><clipPath/></svg>', 'svg title b /b /title clippath /svg'],
  ['<script/><p>', 'script p'],
  ['<![CDATA[ > <b> ]]><desk@example.com><image>', 'image'],
  ['<table>a</table></body></html></p>', 'table /table /body /html /p'],
  ['<td>a</b><p', 'td /b'],
])('the tags of %s', (html, expected) => {
  expect(names(html)).toBe(expected);
});

test('a tag has decoded attributes, the first of each name', () => {
  const [tag] = tags('x<A Href="?a&amp;b" href=2 __proto__=3 open/>');
  expect(tag).toMatchObject({ name: 'a', kind: 'start', selfClosing: true, start: 1, end: 45 });
  expect(Object.entries(tag.attributes)).toEqual([
    ['href', '?a&b'],
    ['__proto__', '3'],
    ['open', ''],
  ]);
});

test.each([1, 2, 3, 7, 511, 1000])('%i tags all arrive', (count) => {
  expect([...tags('<i>x'.repeat(count))]).toHaveLength(count);
});

test('two iterations do not disturb each other', () => {
  const first = tags('<a x=1><b><c>');
  const second = tags('<d><e y=2>');
  const steps = [first, second, first, second, first].map((iterator) => iterator.next().value.name);
  expect(steps).toEqual(['a', 'd', 'b', 'e', 'c']);
});

test('only a tag at the very start has a name', () => {
  expect([' <p>', '<!-- --><p>', '<p', '<3', ''].map(tagName)).toEqual([null, null, null, null, null]);
  expect(isSelfClosing('<a href=x/>')).toBe(false);
  expect(hasTags('<!-- <b> -->')).toBe(false);
});

test('balance ignores the end tags of void elements', () => {
  expect(tagBalance('<p><br></br><x/></p>')).toBe(0);
});

test('stripTags gives one line', () => {
  expect(['<table><td><td>a<td>b</table><p>c'].map(stripTags)).toEqual(['a b c']);
});

test.each(Object.entries(helpers))('%s refuses what is not a string', (_name, helper) => {
  expect(() => helper(null)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
});
