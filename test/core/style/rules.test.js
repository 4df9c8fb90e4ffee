import { count, extract, toMarkdown, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const rules = (...list) => ({ rules: list });

examplesOf(toText)([
  ['<div class=a>x\n  y</div>', 'x\n  y', rules({ selector: '.a', as: 'pre' })],
  ['<h1>a</h1>b', 'ab', rules({ selector: 'h1', as: 'span' })],
  ['<div>a<i>b</i></div>', 'ab', rules({ selector: 'div', as: 'table' })],
  ['<p>a<noscript>b</noscript>', 'ab', rules({ selector: 'noscript', as: 'span' })],
  [
    '<p style="display:block!important">a</p>b',
    'b',
    { hidden: 'keep', ...rules({ selector: 'p', style: 'display:none' }) },
  ],
  ['<p hidden>a</p>', 'a', rules({ selector: 'p', style: 'display:none' }, { selector: 'p', style: 'display:block' })],
  ['a<span class=mw-editsection>b</span>', 'ab', rules({ selector: 'span', style: 'display:inline' })],
  ['<div role=tabpanel hidden>a</div>b', 'b', rules({ selector: '[hidden]', as: 'div' })],
  ['<q>a</q>', '«a»', rules({ selector: 'q', before: '«', after: '»' })],
  [
    '<b><i>a</i></b><b><i> </i></b>',
    '*_a_*',
    rules({ selector: 'b', before: '*', after: '*' }, { selector: 'i', before: '_', after: '_' }),
  ],
  [
    '<dt>a</dt><blockquote><p>b</p></blockquote>',
    'a:\n\n> b',
    rules({ selector: 'dt', after: ': ' }, { selector: 'blockquote', before: '> ' }),
  ],
  [
    'a<iframe>b</iframe>c<video>d</video><video hidden></video><script class=e></script>',
    'a [film] c [film]',
    rules({ selector: 'iframe, video, .e', replace: '[film]' }),
  ],
  ['a<iframe>b</iframe>', 'a', rules({ selector: 'iframe', replace: () => undefined })],
  ['a<img alt=b>c', 'a [picture] c', rules({ selector: 'img', replace: '[picture]' })],
  ['<a href=/a>b</a>', 'c [/a]', { links: 'inline', ...rules({ selector: 'a', replace: 'c' }) }],
  ['<p hidden>a</p><p style="visibility:hidden">b</p>', '', rules({ selector: 'p', replace: 'c', before: '(' })],
  ['<main>a</main>b', '(c)', { root: 'main', ...rules({ selector: 'main', replace: 'c', before: '(', after: ')' }) }],
  ['<p>a</p>b', 'b', rules({ selector: 'p', style: 'display:none !important; display:block' })],
]);

describe('a rule keeps what a convention says, unless it says otherwise', () => {
  const PERMALINK = '<h2>Oars<a class=headerlink>¶</a></h2>';
  const ICON = '<i class=material-icons>home</i>';

  examplesOf(toText)([
    [PERMALINK, 'Oars¶', rules({ selector: 'a', as: 'span' })],
    [PERMALINK, 'Oars¶', rules({ selector: 'a', style: 'display:inline' })],
    [PERMALINK, 'Oars!', rules({ selector: 'a', replace: '!' })],
    [PERMALINK, 'Oars', rules({ selector: 'a', after: '!' })],
    [ICON, 'home', rules({ selector: 'i', style: 'display:inline' })],
    ['<q>a</q>b', '“a”\n\nb', rules({ selector: 'q', style: 'display:block' })],
    ['<input type=submit value=Go>', 'Go!', rules({ selector: 'input', after: '!' })],
  ]);

  test('and an image stays one', () => {
    const given = rules({ selector: 'img', style: 'display:block' });
    expect(toMarkdown('<img src=a.png alt=Map>', given)).toBe('![Map](a.png)');
  });
});

test('a replace function sees each element once, and can keep it', () => {
  const seen = [];
  const replace = ({ name, attributes, text }) => {
    seen.push([name, attributes, text]);
    return attributes.title && `${text} (${attributes.title})`;
  };
  const html = '<main><abbr title="a &amp; b">A<b>B</b></abbr> <abbr>C</abbr></main>';
  expect(toText(html, { root: ['main', 'body'], ...rules({ selector: 'abbr', replace }) })).toBe('AB (a & b) C');
  expect(seen).toEqual([
    ['abbr', { title: 'a & b' }, 'AB'],
    ['abbr', {}, 'C'],
  ]);
});

test('rules apply to every function', () => {
  const given = rules({ selector: 'b', as: 'h3', replace: 'two words' });
  expect(count('<b>x</b>', given).words).toBe(2);
  expect(extract('<b>x</b>', given).sections).toMatchObject([{ heading: 'two words', level: 3 }]);
});

test.each([
  [{}, /must be a list of rules/],
  [[null], /must be a list of rules/],
  [[{ as: 'p' }], /rules\[0\]\.selector must be a string/],
  [[{ selector: 'p', before: 1 }], /rules\[0\]\.before must be a string/],
  [[{ selector: 'p', as: '<h2>' }], /tag's name/],
  [[{ selector: 'p', replace: () => 1 }], /must return a string or undefined/],
])('%j is refused', (given, message) => {
  expect(() => toText('<p>a', { rules: given })).toThrow(message);
});
