import { collapseWhitespace, stepsFor } from '../parse/nearby.js';
import { type Element, nextNode, nodeAfter } from '../parse/tree.js';
import { attributeOf, firstOf, labelsOf, MOST_NODES, shownRuns } from './field-text.js';
import { jsonText } from './linked-data.js';
import { declaredNames, isLabel, namesAfterLabel, shownNames } from './names.js';
import { isProfileLink, type Place } from './nearby.js';
import type { Source, Sources } from './sources.js';

const SPECIFIC_TAGS = ['citation_author', 'parsely-author', 'sailthru.author', 'byl'];
/** These often name whoever runs the site. */
const GENERAL_TAGS = [
  'author',
  'article:author',
  'og:article:author',
  'dc.creator',
  'dcterms.creator',
  'itemprop:author',
];

const SAYS_AUTHOR = /aut(?:h?or|eur)(?!i[tsz])|by-?line|writer|username/i;
const SAYS_SOMETHING_ELSE = /comment|avatar|image|photo|img|descri|social|title|role|job|position|prep|label/i;
const SAYS_NAME = /name|\bfn\b/i;
const SAYS_REVIEWER = /review|edited|checked/i;
const JOINS_NAMES = /^(?:[,;&]|(?:, )?\w{1,3})$/;
const MOST_AUTHORS = 50;

function someOf(names: string[]): string[] | null {
  return names.length === 0 ? null : [...new Set(names)].slice(0, MOST_AUTHORS);
}

function isAboutAuthor(element: Element, labels: string): boolean {
  return SAYS_AUTHOR.test(labels) ? !SAYS_SOMETHING_ELSE.test(labels) : isProfileLink(element);
}

function linesOf(element: Element, { page }: Sources): string[] {
  const text = attributeOf(element, 'content') || shownRuns(element, page).join(' ');
  return text
    .split('\n')
    .map((line) => collapseWhitespace(line).trim())
    .filter((line) => line !== '' && !isLabel(line));
}

function isOneName(element: Element): boolean {
  const labels = labelsOf(element);
  return SAYS_NAME.test(labels) || (element.name === 'a' && isAboutAuthor(element, labels));
}

/** The names that a byline marks up one by one, up to those of reviewers and editors. */
function markedNames(byline: Element, sources: Sources): string[] {
  const names: string[] = [];
  let node = byline.first;
  for (let seen = 0; node !== null && seen < MOST_NODES; ) {
    seen += stepsFor(node);
    if (!node.isElement && !node.isBlank && names.length > 0 && SAYS_REVIEWER.test(node.chars)) break;
    const found = node.isElement && isOneName(node) ? shownNames(linesOf(node, sources)[0]) : [];
    names.push(...found);
    node = found.length > 0 ? nodeAfter(node, byline) : nextNode(node, byline);
  }
  return names;
}

function namesInByline(byline: Element, sources: Sources): string[] | null {
  const marked = someOf(markedNames(byline, sources));
  if (marked !== null) return marked;
  const lines = linesOf(byline, sources);
  return firstOf(lines, (line) => someOf(namesAfterLabel(line))) ?? someOf(shownNames(lines[0]));
}

/** Each of several authors may have an element of the same kind, side by side. */
function withCoauthors(first: Element, labels: string, sources: Sources): string[] | null {
  const names = namesInByline(first, sources);
  let node = first.next;
  for (let seen = 0; names !== null && node !== null && seen < MOST_NODES; seen += stepsFor(node), node = node.next) {
    if (!node.isElement) {
      if (!node.isBlank && !JOINS_NAMES.test(node.chars.trim())) break;
    } else if (node.name === first.name && labelsOf(node) === labels && isAboutAuthor(node, labels)) {
      names.push(...(namesInByline(node, sources) ?? []));
    }
  }
  return names && someOf(names);
}

function shown(place: Place): Source<string[]> {
  return (sources) =>
    sources.nearby.first(place, (clue) => {
      if (clue.element === null)
        return someOf(namesAfterLabel(isLabel(clue.lineBefore) ? `by ${clue.line}` : clue.line));
      return isAboutAuthor(clue.element, clue.labels) ? withCoauthors(clue.element, clue.labels, sources) : null;
    });
}

const linked: Source<string[]> = ({ data }) =>
  data.first('author', (value) =>
    someOf(data.strings(value, ['name']).flatMap((name) => declaredNames(jsonText(name)))),
  );

function tagged(names: string[]): Source<string[]> {
  return ({ tags }) => firstOf(names, (name) => someOf(tags.all(name).slice(0, MOST_AUTHORS).flatMap(declaredNames)));
}

/** Passes over the site's own name and login names, which are right only when the page has nothing better. */
function fullNames(source: Source<string[]>): Source<string[]> {
  return (sources) => {
    const names = source(sources);
    return names?.some((name) => name.includes(' ') && !sources.site.isCalled(name)) ? names : null;
  };
}

export const AUTHORS: Source<string[]>[] = [
  fullNames(linked),
  tagged(SPECIFIC_TAGS),
  shown('below'),
  shown('above'),
  fullNames(tagged(GENERAL_TAGS)),
  shown('end'),
  linked,
  tagged(GENERAL_TAGS),
];
