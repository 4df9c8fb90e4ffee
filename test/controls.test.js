// Text that an output copies from a message or a page, and not through the layout's rules, must not reach a terminal raw.
import { splitReplyText, toEmailText, toMarkdown, toText } from '../src/index.js';

const CLEAR = '\x1b[2J';

test.each([toText, toMarkdown, toEmailText])(
  '%p drops control characters from the brackets of a formula',
  (convert) => {
    const formula = (controls) => `<math><mfenced open="${controls}{" close="}${controls}"><mi>x</mi></mfenced></math>`;
    expect(convert(formula('\x1b\x9b'))).toBe(convert(formula('')));
    expect(convert(formula(''))).toContain('{x}');
  },
);

test("a note's label has none", () => {
  expect(toText(`<aside class="footnote"><span class="label">1\x07</span><p>Tides</p></aside>`)).toBe('1 Tides');
});

test("the marker of Word's item has none", () => {
  const item = (marker) => `<p style="mso-list: l0 level1"><span style="mso-list: Ignore">${marker}</span>Tea</p>`;
  expect(toEmailText(item('1.\x1b') + item('·\x1b'))).toBe('1. Tea\n- Tea');
});

test('a lone surrogate in such text is replaced', () => {
  expect(toText('<math><mfenced open="\ud800"><mi>x</mi></mfenced></math>')).toBe('\ufffdx)');
});

test('a plain-text reply keeps its tabs and lines, and no other control character', () => {
  expect(splitReplyText(`Yes${CLEAR}\r\n\tplease\x9b\0`).reply).toBe('Yes[2J\n\tplease');
});
