import { type Element, nextNode } from '../parse/tree.js';
import { collapsed, firstOf, MOST_NODES, shownRuns } from './field-text.js';
import { jsonText } from './json-ld.js';
import { declaredNames, isLabel, namesAfterLabel, shownNames } from './names.js';
import { labelsOf, type Place } from './nearby.js';
import type { Source, Sources } from './sources.js';

const SPECIFIC_TAGS = ['citation_author', 'parsely-author', 'sailthru.author', 'byl'];
/** These often name whoever runs the site. */
const GENERAL_TAGS = ['author', 'article:author', 'og:article:author', 'dc.creator', 'dcterms.creator'];

const SAYS_AUTHOR = /aut(?:h?or|eur)(?!i[tsz])|by-?line|writer|username/i;
const SAYS_SOMETHING_ELSE = /comment|avatar|image|photo|img|descri|social|title|role|job|position|prep|label/i;
const SAYS_NAME = /name|\bfn\b/i;
const PROFILE_URL = /\/aut(?:h?or|eur)(?:s|en)?\/./;
const MOST_AUTHORS = 50;

function someOf(names: string[]): string[] | null {
  return names.length === 0 ? null : [...new Set(names)].slice(0, MOST_AUTHORS);
}

function isAboutAuthor(element: Element): boolean {
  if (!element.attributes.mayMention(SAYS_AUTHOR)) return false;
  const labels = labelsOf(element);
  if (SAYS_AUTHOR.test(labels)) return !SAYS_SOMETHING_ELSE.test(labels);
  return element.name === 'a' && PROFILE_URL.test(element.attributes.get('href') ?? '');
}

function linesOf(element: Element, { styles }: Sources): string[] {
  const text = element.attributes.get('content') ?? shownRuns(element, styles).join(' ');
  return text
    .split('\n')
    .map((line) => collapsed(line).trim())
    .filter((line) => line !== '' && !isLabel(line));
}

/** The names that a byline marks up one by one. */
function markedNames(byline: Element, sources: Sources): string[] {
  const names: string[] = [];
  let node = byline.first;
  for (let seen = 0; node !== null && seen < MOST_NODES; seen++, node = nextNode(node, byline)) {
    if (!node.isElement) {
      if (names.length > 0 && /review|edited|checked/i.test(node.chars)) break;
      continue;
    }
    const isName = node.name === 'a' ? isAboutAuthor(node) : false;
    if (isName || (node.attributes.mayMention(SAYS_NAME) && SAYS_NAME.test(labelsOf(node)))) {
      names.push(...shownNames(linesOf(node, sources)[0] ?? ''));
    }
  }
  return names;
}

function namesInElement(element: Element, sources: Sources): string[] | null {
  if (!isAboutAuthor(element)) return null;
  const marked = someOf(markedNames(element, sources));
  if (marked !== null) return marked;
  const lines = linesOf(element, sources);
  return firstOf(lines, (line) => someOf(namesAfterLabel(line))) ?? someOf(shownNames(lines[0] ?? ''));
}

function shown(place: Place): Source<string[]> {
  return (sources) =>
    sources.nearby.first(place, (clue, previous) => {
      if (typeof clue !== 'string') return namesInElement(clue, sources);
      return someOf(namesAfterLabel(typeof previous === 'string' && isLabel(previous) ? `by ${clue}` : clue));
    });
}

const linked: Source<string[]> = ({ data }) =>
  data.first('author', (value) =>
    someOf(data.strings(value, ['name']).flatMap((name) => declaredNames(jsonText(name) ?? ''))),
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
  fullNames(tagged(GENERAL_TAGS)),
  shown('above'),
  shown('end'),
  linked,
  tagged(GENERAL_TAGS),
];
