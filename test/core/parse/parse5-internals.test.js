// parse5 marks Parser as internal. Each thing that src/core/parse assumes of it fails here by name.
import { defaultTreeAdapter, InsertionMode, Parser, Token, TokenizerMode } from 'parse5';
import { NO_ATTRIBUTES } from '../../../src/core/parse/attributes.js';
import { tagNamed } from '../../../src/core/parse/tag-names.js';
import { tagToken } from '../../../src/core/parse/tree-adapter.js';

/** Parses with one method watched, and gives what `look` saw at each call. */
function watch(html, method, look = (...args) => args) {
  const parser = new Parser();
  const [original, seen] = [parser[method], []];
  parser[method] = (...args) => {
    seen.push(look.apply(parser, args));
    return original.apply(parser, args);
  };
  parser.tokenizer.write(html, true);
  return seen;
}

test.each(
  '_insertCharacters onItemPush _appendCommentNode _getInsertionLocation _findFosterParentingLocation _isElementCausesFosterParenting _reconstructActiveFormattingElements onItemPop'.split(
    ' ',
  ),
)('the parser has %s', (name) => {
  expect(Parser.prototype[name]).toBeInstanceOf(Function);
});

test.each([
  ['<p>', 'DATA'],
  ['<title>', 'RCDATA'],
  ['<style>', 'RAWTEXT'],
  ['<script>', 'SCRIPT_DATA'],
  ['<plaintext>', 'PLAINTEXT'],
])('after %s, the tokenizer is told to go on in %s', (html, state) => {
  const { tokenizer } = new Parser();
  tokenizer.write(html, false);
  expect(tokenizer.state).toBe(TokenizerMode[state]);
});

test('the types of text fit in two bits', () => {
  const { CHARACTER, NULL_CHARACTER, WHITESPACE_CHARACTER } = Token.TokenType;
  expect([CHARACTER, NULL_CHARACTER, WHITESPACE_CHARACTER]).toEqual([0, 1, 2]);
});

test('the modes before the body are those up to AFTER_HEAD', () => {
  const early = Object.keys(InsertionMode).filter((name) => InsertionMode[name] <= InsertionMode.AFTER_HEAD);
  expect(early).toEqual(['INITIAL', 'BEFORE_HTML', 'BEFORE_HEAD', 'IN_HEAD', 'IN_HEAD_NO_SCRIPT', 'AFTER_HEAD']);
});

test("our tokens have the fields of parse5's, in the same order", () => {
  const [theirs] = watch('<p>', 'onStartTag', Object.keys);
  expect(Object.keys(tagToken(Token.TokenType.START_TAG, tagNamed('p'), NO_ATTRIBUTES, false))).toEqual(theirs);
  expect(Object.keys(tagToken(Token.TokenType.END_TAG, tagNamed('p'), NO_ATTRIBUTES, false))).toEqual(theirs);
});

test('all text reaches the tree through _insertCharacters, as the token that was sent', () => {
  expect(watch('a<table>b<td>c<svg>d</svg><select>e', '_insertCharacters', ({ chars }) => chars).join('')).toBe(
    'abcde',
  );
});

test('every paragraph that opens is reported', () => {
  expect(watch('<div><p></p></p>', 'onItemPush', ({ tagName }) => tagName).slice(-3)).toEqual(['div', 'p', 'p']);
});

test('every element that closes is reported', () => {
  const popped = watch('<b>a<p>b</b>c</p><form></form>', 'onItemPop', ({ tagName }) => tagName);
  expect(popped.toSorted()).toEqual(['b', 'b', 'form', 'head', 'p']);
});

test("a reopened element is made from its token's own list of attributes", () => {
  const lists = [];
  const createElement = (name, namespace, list) => {
    if (name === 'b') lists.push(list);
    return defaultTreeAdapter.createElement(name, namespace, list);
  };
  Parser.parse('<p><b a>1<p>2', { treeAdapter: { ...defaultTreeAdapter, createElement } });
  expect(lists).toHaveLength(2);
  expect(lists[1]).toBe(lists[0]);
});

test('formatting tags are equal by their attributes, and the list keeps three equal ones, newest first', () => {
  const parser = new Parser();
  parser.tokenizer.write('<b a=1><b a=2><b a=2><b a=2><b a=2>', true);
  const values = [];
  for (let entry = parser.activeFormattingElements.newest; entry !== null; entry = entry.older)
    values.push(entry.token.attrs[0].value);
  expect(values).toEqual(['2', '2', '2', '1']);
});

test('an entry that is removed keeps its link to the older ones', () => {
  const parser = new Parser();
  parser.tokenizer.write('<b><i>', true);
  const { newest } = parser.activeFormattingElements;
  parser.activeFormattingElements.removeEntry(newest);
  expect([newest.older.element.tagName, parser.activeFormattingElements.newest.element.tagName]).toEqual(['b', 'b']);
});
