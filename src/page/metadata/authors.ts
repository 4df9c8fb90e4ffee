// Chooses among the authors that a page declares and those of its byline, which is read by its markup where it has some.
import type { Page } from '../../core/layout/walk.js';
import { stepsFor } from '../../core/parse/nearby.js';
import { collapseWhitespace, ownText } from '../../core/parse/short-text.js';
import { type Element, nextNode, nodeAfter } from '../../core/parse/tree.js';
import { attributeOf, firstOf, labelsOf, MOST_NODES } from './field-text.js';
import type { FieldSources } from './head.js';
import { type LinkedData, listOf, typesOf } from './linked-data.js';
import { type MetaTags, TAGS } from './meta-tags.js';
import { citedNames, declaredNames, isLabel, namesAfterLabel, shownNames, wholeName } from './names.js';
import type { LineReader, NearbyLine } from './nearby.js';
import { shownRuns } from './shown-text.js';
import { type Site, wordsOf } from './titles.js';

const SAYS_AUTHOR =
  /aut(?:h?or|eur)(?!i[tsz])|by-?line|writer|contributor|user-?name|(?:posted|created|written)[-_]?by|verfasser|redakteur|reporter|journalist/i;
const AUTHOR_URL = /\/(?:aut(?:h?or|eur)(?:e?s|en|e|in)?|contributors?|writers?|byline)\/./;
const SAYS_SOMETHING_ELSE =
  /comment|avatar|image|photo|img|descri|social|title|role|job(?![a-z])|position|prep|label|licen[cs]e|copyright|cutline/i;
const SAYS_NAME = /name|\bfn\b/i;
const IS_AUTHOR = /(?:^| |__)author(?: |$)/;
const SAYS_REVIEWER = /review|edited|checked/i;
const JOINS_NAMES = /^(?:[,;&]|(?:, )?\w{1,3})$/;
/** Schema.org has hundreds of kinds of organisation, so any other type is one. */
const PERSON_TYPES = /^$|Person|Patient|Author|Thing/i;
const MOST_AUTHORS = 50;

/** Each name once, whatever the order of its words. Null for none. */
function someOf(names: string[]): string[] | null {
  if (names.length <= 1) return names.length === 0 ? null : names;
  const distinct = new Map<string, string>();
  for (const name of names) {
    const key = wordsOf(name).sort().join(' ');
    if (distinct.size < MOST_AUTHORS && !distinct.has(key)) distinct.set(key, name);
  }
  return [...distinct.values()];
}

function isAuthor(element: Element, labels: string): boolean {
  const linksToAuthor = element.name === 'a' && AUTHOR_URL.test(attributeOf(element, 'href'));
  return (linksToAuthor || (labels !== '' && SAYS_AUTHOR.test(labels))) && !SAYS_SOMETHING_ELSE.test(labels);
}

function linesOf(element: Element, page: Page): string[] {
  const text = attributeOf(element, 'content') || shownRuns(element, page).join(' ');
  return text
    .split('\n')
    .map((line) => collapseWhitespace(line).trim())
    .filter((line) => line !== '' && !isLabel(line));
}

function isOneName(element: Element): boolean {
  const labels = labelsOf(element);
  if (SAYS_NAME.test(labels)) return true;
  return element.name === 'a' ? isAuthor(element, labels) : element.first === element.last && IS_AUTHOR.test(labels);
}

/** The names that a byline marks up one by one, up to those of reviewers and editors. */
function markedNames(byline: Element, page: Page): string[] {
  const names: string[] = [];
  let node = byline.first;
  for (let seen = 0; node !== null && seen < MOST_NODES; ) {
    seen += stepsFor(node);
    if (!node.isElement && !node.isBlank && names.length > 0 && SAYS_REVIEWER.test(node.chars)) break;
    const found = node.isElement && isOneName(node) ? shownNames(linesOf(node, page)[0]) : [];
    names.push(...found);
    node = found.length > 0 ? nodeAfter(node, byline) : nextNode(node, byline);
  }
  return names;
}

function namesInByline(byline: Element, page: Page): string[] | null {
  const marked = someOf(markedNames(byline, page));
  if (marked !== null) return marked;
  const lines = linesOf(byline, page);
  return firstOf(lines, (line) => someOf(namesAfterLabel(line))) ?? someOf(shownNames(lines[0]));
}

/** Each of several authors may have an element of the same kind, side by side. */
function namesInElement(first: Element, page: Page): string[] | null {
  const labels = labelsOf(first);
  const names = isAuthor(first, labels) ? namesInByline(first, page) : null;
  let node = first.next;
  for (let seen = 0; names !== null && node !== null && seen < MOST_NODES; seen += stepsFor(node), node = node.next) {
    if (!node.isElement) {
      if (!node.isBlank && !JOINS_NAMES.test(node.chars.trim())) break;
    } else if (node.name === first.name && labelsOf(node) === labels && isAuthor(node, labels)) {
      names.push(...(namesInByline(node, page) ?? []));
    }
  }
  return names && someOf(names);
}

/** The names after a "By". One that fills an element ends with it, though the line goes on with a job or a topic. */
function namesInLine({ text, before, elements }: NearbyLine): string[] | null {
  const names = namesAfterLabel(isLabel(before) ? `by ${text}` : text);
  for (const [index, name] of names.entries()) {
    const whole = elements
      .map((element) => ownText(element)?.trim())
      .find((own) => own?.includes(' ') && name.startsWith(`${own} `));
    if (whole !== undefined) return someOf([...names.slice(0, index), whole]);
  }
  return someOf(names);
}

/** The names of the people and organisations in a value of JSON-LD. */
function linkedNames(value: unknown, data: LinkedData): string[] {
  // A Role repeats the property that it stands in.
  const inner = (entry: unknown) =>
    listOf(data.propertyOf(entry, 'author') ?? data.propertyOf(entry, '@list') ?? entry);
  return listOf(listOf(value).flatMap(inner)).flatMap((item) => {
    const agent = data.isId(item) ? { '@id': item } : item;
    const part = (property: string): string => data.textOf(data.propertyOf(agent, property)) ?? '';
    const read = PERSON_TYPES.test(typesOf(data.propertyOf(agent, '@type'))) ? declaredNames : wholeName;
    const names = listOf(data.propertyOf(agent, 'name') ?? agent);
    return names.flatMap((name) => read(data.textOf(name) ?? `${part('givenName')} ${part('familyName')}`));
  });
}

function tagged(tags: MetaTags, names: string[], read = declaredNames): string[] | null {
  return firstOf(names, (name) => someOf(tags.contentsOf(name).slice(0, MOST_AUTHORS).flatMap(read)));
}

/** Passes over the site's own name and login names, which are right only when the page has nothing better. */
function ifInFull(names: string[] | null, site: Site): string[] | null {
  const first = names?.[0];
  return first !== undefined && (names?.length !== 1 || (first.includes(' ') && !site.isCalled(first))) ? names : null;
}

export function readAuthors({ data, tags, nearby, page, site }: FieldSources, isDated: boolean): string[] | null {
  const linked = (value: unknown) => someOf(linkedNames(value, data));
  const stated = data.first('author', linked) ?? data.first('creator', linked);
  const byline: LineReader<string[]> = { inElement: (element) => namesInElement(element, page), inText: namesInLine };
  const sure =
    ifInFull(stated, site) ??
    tagged(tags, TAGS.citedAuthor, citedNames) ??
    tagged(tags, TAGS.author) ??
    nearby.first('below', byline) ??
    nearby.first('above', byline);
  if (sure !== null) return sure;

  const owner = tagged(tags, TAGS.owner) ?? tagged(tags, TAGS.citedOwner, citedNames) ?? tagged(tags, TAGS.itemAuthor);
  // On other pages than posts, a name far from the headline is a customer's or an item's, unless its line says "By".
  const isPost = isDated || tags.contentsOf('og:type').includes('article');
  return ifInFull(owner, site) ?? nearby.first('end', isPost ? byline : { inText: namesInLine }) ?? stated ?? owner;
}
