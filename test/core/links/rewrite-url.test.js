import { toEmailText, toText } from '../../../src/index.js';

const LINK = '<a href="/menu?utm_source=mail">Menu</a>';
const withRewrite = (rewriteUrl) => toText(LINK, { links: 'inline', baseUrl: 'https://example.com/', rewriteUrl });

test('gets each resolved URL once, also of a link that the parser has split', () => {
  const seen = [];
  const rewriteUrl = (url) => {
    seen.push(url);
    return url;
  };
  toEmailText('<p><a href="/a">one<p>two</a> <a href="javascript:go()">go</a> <a href="mailto:a@example.com">Ada</a>', {
    baseUrl: 'https://example.com/',
    rewriteUrl,
  });
  expect(seen).toEqual(['https://example.com/a', 'mailto:a@example.com']);
});

test.each([
  ['another URL', (url) => url.split('?')[0], 'Menu [https://example.com/menu]'],
  ['a relative URL', (url) => new URL(url).pathname, 'Menu [/menu]'],
  ['null', () => null, 'Menu'],
  ['nothing to link to', () => ' ', 'Menu'],
  ['a script', () => ' java\nscript:go()', 'Menu'],
  ['spaces and line breaks', () => 'https://example.com/a b\r\nc', 'Menu [https://example.com/a%20bc]'],
])('uses a result that is %s', (_, rewriteUrl, expected) => {
  expect(withRewrite(rewriteUrl)).toBe(expected);
});

test('refuses a result that is no string', () => {
  expect(() => withRewrite(() => undefined)).toThrow('rewriteUrl must return a string or null');
  expect(() => withRewrite(async (url) => url)).toThrow('rewriteUrl must return a string or null');
});
