// parse5 marks Parser and Tokenizer as internal. Each thing that src/parse assumes of them fails here by name.
import { defaultTreeAdapter, InsertionMode, Parser, Token, Tokenizer, TokenizerMode } from 'parse5';
import { tagNamed } from '../../src/parse/tag-names.js';
import { doctypeToken, tagToken } from '../../src/parse/tokens.js';

/** Parses with one method watched, and gives what `look` saw at each call. */
function watch(html, method, look = (...args) => args, pick = (parser) => parser) {
  const parser = new Parser();
  const [target, seen] = [pick(parser), []];
  const original = target[method];
  target[method] = (...args) => {
    seen.push(look.apply(parser, args));
    return original.apply(target, args);
  };
  parser.tokenizer.write(html, true);
  return seen;
}

const tokenizerOf = (parser) => parser.tokenizer;

test.each(
  '_runParsingLoop _callState _consume _stateData _emitChars _emitCurrentCharacterToken _createCharacterToken _createEndTagToken _createAttr _flushRun emitCurrentTagToken pause resume'.split(
    ' ',
  ),
)('the tokenizer has %s', (name) => {
  expect(Tokenizer.prototype[name]).toBeInstanceOf(Function);
});

test.each(
  '_insertCharacters _insertElement onItemPush _appendCommentNode _getInsertionLocation _findFosterParentingLocation _isElementCausesFosterParenting _reconstructActiveFormattingElements shouldProcessStartTagTokenInForeignContent onItemPop'.split(
    ' ',
  ),
)('the parser has %s', (name) => {
  expect(Parser.prototype[name]).toBeInstanceOf(Function);
});

test('the states between tokens are the first five', () => {
  expect(['DATA', 'RCDATA', 'RAWTEXT', 'SCRIPT_DATA', 'PLAINTEXT'].map((name) => TokenizerMode[name])).toEqual([
    0, 1, 2, 3, 4,
  ]);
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
  expect(Object.keys(tagToken(Token.TokenType.START_TAG, tagNamed('p'), null, false))).toEqual(theirs);
  expect(Object.keys(doctypeToken(null, null))).toEqual(watch('<!doctype html>', 'onDoctype', Object.keys)[0]);
});

test('the preprocessor stands on the last character that was read', () => {
  const position = function () {
    return this.tokenizer.preprocessor.pos;
  };
  expect(watch('<p><br a>', 'onStartTag', position)).toEqual([2, 8]);
});

test('input is discarded only past bufferWaterline', () => {
  const parser = new Parser();
  parser.tokenizer.preprocessor.bufferWaterline = Number.POSITIVE_INFINITY;
  parser.tokenizer.write('<p>a'.repeat(50_000), true);
  expect(parser.tokenizer.preprocessor.html).toHaveLength(200_000);
});

test('the end tag of a script is made two characters after its start', () => {
  const position = function () {
    return this.tokenizer.preprocessor.pos;
  };
  expect(watch('<script>a</script>', '_createEndTagToken', position, tokenizerOf)).toEqual(['<script>a</'.length]);
});

test('a token can be handed to the parser twice when it changes mode', () => {
  expect(
    watch('<table>a<tr>', 'onStartTag', ({ tagName }) => tagName).concat(
      watch('<table>a</table>', 'onEndTag', ({ tagName }) => tagName),
    ),
  ).toEqual(['table', 'tr', 'table', 'table']);
});

test('all text reaches the tree through _insertCharacters, as the token that was sent', () => {
  expect(watch('a<table>b<td>c<svg>d</svg><select>e', '_insertCharacters', ({ chars }) => chars).join('')).toBe(
    'abcde',
  );
});

test('every search for a paragraph to close goes through the stack, and every paragraph that opens is reported', () => {
  expect(
    watch(
      '<div><p></p></p>',
      'hasInButtonScope',
      (id) => id,
      (parser) => parser.openElements,
    ),
  ).toHaveLength(4);
  expect(watch('<div><p></p></p>', 'onItemPush', ({ tagName }) => tagName).slice(-3)).toEqual(['div', 'p', 'p']);
});

test('the stack reports to its parser', () => {
  const parser = new Parser();
  expect(parser.openElements.handler).toBe(parser);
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
