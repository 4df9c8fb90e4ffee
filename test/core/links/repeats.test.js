import { toEmailText, toText } from '../../../src/index.js';

test.each([
  ['mailto:kit@example.com', '&lt;kit@example.com&gt;', '<kit@example.com>'],
  ['mailto:kit@example.com', 'Kit &lt;kit@example.com&gt;', 'Kit <kit@example.com>'],
  ['mailto:kit@example.com?subject=Tea', 'Write to kit@example.com.', 'Write to kit@example.com.'],
  ['https://example.com/tea', '(https://example.com/tea)', '(https://example.com/tea)'],
  ['https://example.com/', 'Visit example.com!', 'Visit example.com!'],
  ['https://example.com/tea', 'Visit example.com', 'Visit example.com [https://example.com/tea]'],
  ['mailto:kit@example.com', 'Not kit@example.com.au', 'Not kit@example.com.au [kit@example.com]'],
])('a link to %s that says %s has its address once', (href, words, text) => {
  expect(toEmailText(`<p><a href="${href}">${words}</a></p>`)).toBe(text);
});

test('a word does not stand for a relative URL', () => {
  expect(toText('<a href="menu">our menu</a>', { links: 'inline' })).toBe('our menu [menu]');
});
