// Reads the names in a byline, by its markup where it has some.
import { collapseWhitespace, stepsFor } from '../parse/nearby.js';
import { type Element, nextNode, nodeAfter } from '../parse/tree.js';
import type { Page } from '../walk/walk.js';
import { type Clue, Says, whatItSays } from './clues.js';
import { attributeOf, firstOf, labelsOf, MOST_NODES, shownRuns } from './field-text.js';
import { isLabel, namesAfterLabel, shownNames, someOf } from './names.js';

const SAYS_SOMETHING_ELSE = /comment|avatar|image|photo|img|descri|social|title|role|job|position|prep|label/i;
const SAYS_NAME = /name|\bfn\b/i;
const SAYS_REVIEWER = /review|edited|checked/i;
const JOINS_NAMES = /^(?:[,;&]|(?:, )?\w{1,3})$/;

function isAboutAuthor(element: Element, labels: string): boolean {
  return (whatItSays(element, labels) & (Says.Author | Says.Person)) !== 0 && !SAYS_SOMETHING_ELSE.test(labels);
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
  return SAYS_NAME.test(labels) || (element.name === 'a' && isAboutAuthor(element, labels));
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

/** A line needs its "By", and an element must say one of `says`. */
export function namesInClue(clue: Clue, says: Says, page: Page): string[] | null {
  if (clue.element === null) return someOf(namesAfterLabel(isLabel(clue.lineBefore) ? `by ${clue.line}` : clue.line));
  const isByline = (clue.says & says) !== 0 && !SAYS_SOMETHING_ELSE.test(clue.labels);
  return isByline ? withCoauthors(clue.element, clue.labels, page) : null;
}
