// Other spellings of markup, which mean the same to a browser.
import { parse } from 'parse5';

const PLAIN_NAME = /^[a-z][\w:-]*$/i;
/** These may belong to a template's placeholder, which is kept as it is typed. */
const PLACEHOLDER_SIGN = /[<>{}%$|]/;

const withValue = (wanted, change) => (tag) => ({
  attributes: tag.attributes.map(([name, value]) => [name, name === wanted ? change(value) : value]),
});
const withDefault = (name, value) => (tag) =>
  tag.attributes.some(([other]) => other === name) ? {} : { attributes: [...tag.attributes, [name, value]] };

/** Each gives what it changes of a start tag. */
const SPELLINGS = {
  'a class after the others': withValue('class', (value) => `${value}\tzq7`),
  'a class before the others': withValue('class', (value) => ` zq7\n${value}`),
  'properties in capitals': withValue('style', (css) => css.replace(/(?<=^|;)[ a-z-]+:/g, (key) => key.toUpperCase())),
  'declarations that say nothing': withValue('style', (css) => `zoom : 1 ;/* float:left */; ${css}`),
  'a style that says nothing': withDefault('style', 'opacity:1'),
  'another attribute': withDefault('data-zq', 'hidden'),
  'attributes in another order': ({ attributes }) => ({ attributes: attributes.toReversed() }),
  'names in capitals': ({ name, attributes }) => ({
    name: name.toUpperCase(),
    attributes: attributes.map(([key, value]) => [key.toUpperCase(), value]),
  }),
  'single quotes': () => ({ quote: "'" }),
  'spaces around the equals sign': () => ({ equals: '\n= ' }),
  'character references in values': () => ({ escaped: /[&"'aeo -]/g }),
};

export const SPELLING_NAMES = Object.keys(SPELLINGS);

function elementsIn(document) {
  const nodes = [document];
  for (const node of nodes) nodes.push(...((node.content ?? node).childNodes ?? []));
  return nodes.filter((node) => node.tagName);
}

/** Null if the parser implied the tag, or if its source holds more than plain names and values. */
function startTagOf({ attrs, sourceCodeLocation }, html) {
  const { startOffset: start, endOffset: end, attrs: places = {} } = sourceCodeLocation?.startTag ?? {};
  const keys = Object.keys(places);
  if (start === undefined || keys.length !== attrs.length) return null;
  const [name] = html.slice(start + 1, end).split(/[\t\n\f\r />]/);
  const attributes = keys.map((key, index) => [key, attrs[index].value]);
  const close = html.slice(places[keys.at(-1)]?.endOffset ?? start + 1 + name.length, end);
  const isPlain = attributes.every(([key, value]) => PLAIN_NAME.test(key) && !PLACEHOLDER_SIGN.test(value));
  return isPlain && PLAIN_NAME.test(name) && /^\s*\/?>$/.test(close) ? { start, end, name, attributes, close } : null;
}

function write({ name, attributes, close, quote = '"', equals = '=', escaped = /[&"']/g }) {
  const escapeValue = (value) => value.replace(escaped, (character) => `&#${character.charCodeAt(0)};`);
  const written = attributes.map(([key, value]) => ` ${key}${equals}${quote}${escapeValue(value)}${quote}`);
  return `<${name}${written.join('')}${close}`;
}

/** Rewrites each start tag in the named spellings. */
export function respell(html, names = SPELLING_NAMES) {
  const tags = elementsIn(parse(html, { sourceCodeLocationInfo: true })).flatMap(
    (node) => startTagOf(node, html) ?? [],
  );
  // An element that the parser reopens shares its tag.
  const lastFirst = [...new Map(tags.map((tag) => [tag.start, tag])).values()].sort((a, b) => b.start - a.start);
  let result = html;
  for (const tag of lastFirst) {
    for (const name of names) Object.assign(tag, SPELLINGS[name](tag));
    result = result.slice(0, tag.start) + write(tag) + result.slice(tag.end);
  }
  return result;
}
