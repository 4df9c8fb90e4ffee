import { toText } from '../../../src/index.js';

const shows = (attributes) => toText(`<p ${attributes}>a</p>`) === 'a';

test.each([
  'display:block;display:none',
  'display:none!important;display:block',
  'display : NONE ! important',
  'display:none;display:nonsense',
  "font-family:'a;b';display:none",
  'background:url(a;b);/* why */display:/**/none',
  'color:red;\n  display:\n none\n',
  '&#100;isplay:none',
  'visibility:collapse',
])('%j hides', (css) => {
  expect(shows(`style="${css}"`)).toBe(false);
});

test.each([
  'display:none;display:block',
  'display:none;display:var(--shown)',
  'display:block!important;display:none',
  'display:none !ie',
  '/* display:none */',
  "content:';display:none;'",
  'background:url(a;display:none;)',
  'mso-display:none',
  'display:constructor',
  'max-height:0;overflow:hidden',
])('%j does not hide', (css) => {
  expect(shows(`style="${css}"`)).toBe(true);
});

test('attributes hide unless a style overrides them', () => {
  expect(['HIDDEN', 'hidden=false', 'popover', 'hidden style="display:block"', 'aria-hidden=true'].map(shows)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  expect(toText('<dialog>a</dialog><dialog open>b</dialog>')).toBe('b');
});

test("only React's own ids mark streamed content", () => {
  expect(['hidden id=S:1f', 'hidden id=app-S:0', 'hidden id=NEWS:1'].map(shows)).toEqual([true, true, false]);
});

test('an invisible image or link prints nothing', () => {
  expect(toText('<p style="visibility:hidden"><a href=/a><img alt=b></a></p>c', { links: 'inline' })).toBe('c');
});
