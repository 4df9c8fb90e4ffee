// Generated pages whose text is made of all that means something in Markdown.
import fc from 'fast-check';

const pick = (list) => fc.constantFrom(...list.split(/\s+/));
const many = (parts, maxLength) => fc.array(parts, { maxLength, size: 'max' }).map((list) => list.join(''));
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const SYNTAX =
  pick(String.raw`* * ** _ _ __ ~ ~~ ~~~ ${'` ` `` ```'} \ \ [ ] [ ] ]( ( ) ![ ! ]: [x] [1] [^1]: [!NOTE] # ## - - --- + = ===
  1. 2) > < | | :-: -|- $ $$ & &amp; &#60; &colon; <b> </b> <div <!-- --> <?a <a@b.c> <x:y> http://a.bc www.a.bc " ' . :
  [a](javascript:b) <img/src=x/onerror=y>`);
const WORD = pick('a a b word 1 é 字 。 😀 €');
const SPACE = fc.constantFrom(' ', ' ', ' ', '\n', '\t', '    ', '\u00a0', '\u3000', '\u2028');
const text = many(fc.oneof(SYNTAX, SYNTAX, WORD, SPACE), 4).map(escaped);

const INLINE = pick('<em> </em> <em> </em> <b> </b> <b> </b> <s> </s> <code> </code> </a> </a> <br> <br>');
const BLOCK =
  pick(`<p> <p> <h2> </h2> <ul><li> <ol><li> <ol/start=7><li> <li> <li> </li> <ul> </ul> </ol> <blockquote> </blockquote> <hr>
  <pre> </pre> <dl><dt> <dd> </dl> <table><tr><th>a<th> <td> <td/colspan=2> <tr><td> <caption> </table> <input/type=checkbox>
  <div/style=white-space:pre> </div>`);
const tagWithText = fc.oneof(
  fc.tuple(text, text).map(([url, title]) => `<a href="/to${url}" title="${title}">`),
  pick(
    '<a/href=/to> <a/href=http://a.bc> <a/href=javascript:b> <a/href=javascript&amp;colon;b> <a/href=javascript&amp;#58b> <a/href=file:///a>',
  ),
  fc.tuple(text, text).map(([url, alt]) => `<img src="/to${url}" alt="${alt}">`),
  text.map((language) => `<pre class="language-${language}">`),
);
const formula = fc
  .tuple(text, pick('inline inline block'))
  .map(([tex, display]) => `<math display=${display} alttext="${tex}"></math>`);

/** Paragraphs and line breaks, and no other markup. */
export const plainPages = many(fc.oneof(text, text, pick('<br> <br> <p>')), 10);
export const emphasisPages = many(fc.oneof(INLINE, INLINE, pick('a b . * 字 。 € &#32;')), 16);
export const richPages = many(fc.oneof(text, text, text, INLINE, INLINE, BLOCK, tagWithText), 24);
export const formulaPages = many(fc.oneof(text, text, formula, formula, INLINE, BLOCK, tagWithText), 12);

const SCRIPT = pick(
  String.raw`[a](javascript:b) \[a\](javascript:b) <javascript:b> <img/src=x/onerror=y> ](javascript:b) [a]:javascript:b`,
);
export const scriptPages = many(
  fc.oneof(SCRIPT.map(escaped), SYNTAX.map(escaped), WORD, INLINE, INLINE, pick('<code> <a/href=/to> &#32;')),
  10,
);

const closer = pick(String.raw`${'` ``'} * ** ~ ~~ _ [ ] ( \ a &#32; http://a.bc`);
const risky = many(fc.oneof(closer, closer, SCRIPT.map(escaped)), 2);
const textOrCode = many(
  fc.oneof(
    risky,
    risky.map((code) => `<code>${code}</code>`),
  ),
  2,
);
const wrapped = fc.tuple(pick('i b s a/href=/to'), textOrCode).map(([tag, inner]) => `<${tag}>${inner}</${tag[0]}>`);
/** One paragraph, in which code that could be live stands among all that could end an emphasis or a link. */
export const codePages = many(fc.oneof(textOrCode, wrapped), 5);
