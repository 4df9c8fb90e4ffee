// Reads the names in a byline, by its markup where it has some.

import type { Page } from '../../core/layout/walk.js';
import { collapseWhitespace, openingChild, ownText, stepsFor } from '../../core/parse/nearby.js';
import { type Element, nextNode, nodeAfter } from '../../core/parse/tree.js';
import { attributeOf, firstOf, labelsOf, MOST_NODES, shownRuns } from './field-text.js';
import { isLabel, namesAfterLabel, shownNames, someOf } from './names.js';
import type { Line, LineReader } from './nearby.js';

const SAYS_AUTHOR =
  /aut(?:h?or|eur)(?!i[tsz])|by-?line|writer|contributor|user-?name|(?:posted|created|written)[-_]?by|verfasser|redakteur|reporter|journalist/i;
const AUTHOR_URL = /\/(?:aut(?:h?or|eur)(?:e?s|en|e|in)?|contributors?|writers?|byline)\/./;
const PROFILE_URL = /\/(?:profile?s?|users?|members?|people|staff|team|journalists?|redaktion|by)\/./;
const PERSON_ICON = /(?:fa|icon|dashicons-admin)-users?(?: |$)/;
const SAYS_SOMETHING_ELSE =
  /comment|avatar|image|photo|img|descri|social|title|role|job(?![a-z])|position|prep|label|licen[cs]e|copyright|cutline/i;
const SAYS_NAME = /name|\bfn\b/i;
const IS_AUTHOR = /(?:^| |__)author(?: |$)/;
const SAYS_REVIEWER = /review|edited|checked/i;
const JOINS_NAMES = /^(?:[,;&]|(?:, )?\w{1,3})$/;

function hrefOf(element: Element): string {
  return element.name === 'a' ? attributeOf(element, 'href') : '';
}

function isAuthor(element: Element, labels: string): boolean {
  return (
    (SAYS_AUTHOR.test(labels) || (element.name === 'a' && AUTHOR_URL.test(hrefOf(element)))) &&
    !SAYS_SOMETHING_ELSE.test(labels)
  );
}

/** Someone who need not be the author. */
function isPerson(element: Element, labels: string): boolean {
  const icon = openingChild(element);
  const hasIcon = icon?.first === null && PERSON_ICON.test(labelsOf(icon));
  return (
    (hasIcon || element.name === 'address' || PROFILE_URL.test(hrefOf(element))) && !SAYS_SOMETHING_ELSE.test(labels)
  );
}

function isAboutAuthor(element: Element, labels: string): boolean {
  return isAuthor(element, labels) || isPerson(element, labels);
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
  return (
    SAYS_NAME.test(labels) ||
    (element.name === 'a' ? isAboutAuthor(element, labels) : element.first === element.last && IS_AUTHOR.test(labels))
  );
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
function withCoauthors(first: Element, labels: string, page: Page): string[] | null {
  const names = namesInByline(first, page);
  let node = first.next;
  for (let seen = 0; names !== null && node !== null && seen < MOST_NODES; seen += stepsFor(node), node = node.next) {
    if (!node.isElement) {
      if (!node.isBlank && !JOINS_NAMES.test(node.chars.trim())) break;
    } else if (node.name === first.name && labelsOf(node) === labels && isAboutAuthor(node, labels)) {
      names.push(...(namesInByline(node, page) ?? []));
    }
  }
  return names && someOf(names);
}

/** The names after a "By". One that fills an element ends with it, though the line goes on with a job or a topic. */
function namesInLine({ text, before, elements }: Line): string[] | null {
  const names = namesAfterLabel(isLabel(before) ? `by ${text}` : text);
  for (const [index, name] of names.entries()) {
    for (const element of elements) {
      const own = ownText(element)?.trim();
      if (own?.includes(' ') && name.startsWith(`${own} `)) return someOf([...names.slice(0, index), own]);
    }
  }
  return someOf(names);
}

function elementReader(page: Page, isByline: typeof isAuthor): (element: Element) => string[] | null {
  return (element) => {
    const labels = labelsOf(element);
    return isByline(element, labels) ? withCoauthors(element, labels, page) : null;
  };
}

export const SAYS_BY: LineReader<string[]> = { inText: namesInLine };

export function authorReader(page: Page): LineReader<string[]> {
  return { inElement: elementReader(page, isAuthor), inText: namesInLine };
}

export function personReader(page: Page): LineReader<string[]> {
  return { inElement: elementReader(page, isPerson), inText: namesInLine };
}
