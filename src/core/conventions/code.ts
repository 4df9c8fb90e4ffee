// What highlighters add to code that is no code: line numbers and copy buttons.
import { WhiteSpace } from '../css/style.js';
import {
  elementAfter,
  elementBefore,
  findAbove,
  findAfter,
  findBefore,
  isTag,
  onlyChild,
  openingChild,
  outerWrapper,
} from '../parse/nearby.js';
import { hasShortText } from '../parse/short-text.js';
import { type Element, type Node, nextNode } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { breaksLine, textAfter } from '../style/line-text.js';

const COPY =
  /(?<!\p{L})(?:[Cc]op(?:y|ied|ier|ié|ia[rt]?|iado|iato)|COPY|[Kk]opi(?:[eë]?r(?:en|[at])?|uj|oi))(?![\p{Ll}.(])|[Кк]опи(?:р|ю)|^(?:复制|複製)|(?:复制|複製|コピー(?:する|しました)?|복사(?:하기|됨)?)[!！]?$/u;
/** A copy that is a thing, as in "Order a copy". */
const A_COPY = /\b(?:an?|my|your|une|una|eine) (?:\S+ )?[ck]op|copy of/i;
/** The classes of code that is in no `pre` or `code`. */
const CODE_CLASSES = ['blob-code', 'hljs-ln-code', 'crayon-code', 'cm-content'];
const YEAR = /^[12]\d{3}$/;
const MOST_WRAPPERS = 5;
export const isPre = isTag('pre');
const isCodeTag = isTag('code');
export const isCodeOrPre = isTag('code', 'pre');

export function isInCodeTag(element: Element): boolean {
  return findAbove(element, isCodeOrPre) !== null;
}

export function isInCode(element: Element, parent: Box): boolean {
  return parent.whiteSpace === WhiteSpace.Pre || isInCodeTag(element);
}

/** The element, or the first that it opens with, that passes the test. */
function findOpening(element: Element | null, test: (element: Element) => boolean): Element | null {
  for (let inner = element, depth = 0; inner !== null && depth < MOST_WRAPPERS; inner = openingChild(inner), depth++) {
    if (test(inner)) return inner;
  }
  return null;
}

/** A mere `code` in a cell or a sentence may be a function's name, beside the line that it is on. */
function isCodeBlock(element: Element): boolean {
  if (isCodeTag(element))
    return element.parent?.name !== 'td' && element.parent?.name !== 'p' && textAfter(element).trim() === '';
  return isPre(element) || CODE_CLASSES.some((name) => element.attributes.hasClass(name));
}

function followsPre(element: Element): boolean {
  return elementBefore(element)?.name === 'pre';
}

/** Its own words must say so: a class or title that says "copy" is also given to the text that a click copies. */
export function isCopyButton(button: Element, parent: Box): boolean {
  if (!hasShortText(button, COPY) || hasShortText(button, A_COPY)) return false;
  const { attributes } = button;
  const opensSomething = attributes.has('aria-expanded') || attributes.has('aria-selected');
  if (opensSomething || attributes.get('role') === 'tab') return false;
  if (button.name !== 'button' && (isCodeTag(button) || findAbove(button, isCodeTag) !== null)) return false;
  if (parent.roles & Role.Heading) return COPY.test(attributes.get('title') ?? '');
  if (isInCode(button, parent) || followsPre(button) || findAbove(button, followsPre) !== null) return true;
  return [findAfter, findBefore].some((find) => isPre(find(button, isTag('pre', 'p')) ?? button));
}

/** Null unless it holds only numbers. The depth is bounded, so that nested gutters do not each read all the rest. */
function gutterText(element: Element, depth = 0): string | null {
  if (depth === MOST_WRAPPERS || element.name === 'img') return null;
  let text = '';
  for (let node = element.first; node !== null; node = node.next) {
    const part = node.isElement ? gutterText(node, depth + 1) : node.chars;
    if (part === null || /[^\s\d.:]/.test(part)) return null;
    text += node.isElement && node.name !== 'mark' ? ` ${part} ` : part;
  }
  return text;
}

function startsLineOfCode(element: Element, parent: Box): boolean {
  if (!isInCode(element, parent)) return false;
  const outer = element.parent as Element;
  const endsSearch = (node: Node): boolean =>
    node.isElement ? node === outer || breaksLine(node) : !node.isBlank || node.chars.includes('\n');
  const before = findBefore(element, endsSearch);
  if (before?.isElement === false) {
    const endsInNewline = before.chars.includes('\n', before.chars.trimEnd().length);
    return endsInNewline || elementBefore(element)?.name === 'div';
  }
  // Code within a sentence has no lines, and a number that is all of the code is the code.
  const opensCode = before === outer && isCodeOrPre(outer);
  return opensCode ? parent.whiteSpace >= WhiteSpace.PreWrap && onlyChild(outer) === null : before !== null;
}

function isBesideCode(element: Element): boolean {
  const gutter = outerWrapper(element);
  const table = gutter.name === 'td' ? findAbove(gutter, isTag('table')) : null;
  if (findOpening(table, isTag('th')) !== null) return false;
  const next = elementAfter(gutter);
  // A diff has two columns of numbers.
  const code = next !== null && gutter.name === 'td' && gutterText(next) !== null ? (elementAfter(next) ?? next) : next;
  const isAfterCode = followsPre(gutter) && element.attributes.hasClass('line-numbers-wrapper');
  return isAfterCode || findOpening(code, isCodeBlock) !== null;
}

/** Whether it holds nothing but numbers, and stands at the start of a line of code or beside a block of it. */
export function isGutter(element: Element, parent: Box): boolean {
  // Prism puts its class for line numbers on the code itself.
  if (isCodeTag(element) || (isPre(element) && element.attributes.hasClass('line-numbers'))) return false;
  if (!isBesideCode(element) && !startsLineOfCode(element, parent)) return false;
  const numbers = gutterText(element);
  // A time or a decimal is no line's number.
  return numbers !== null && !/[.:]\S/.test(numbers);
}

/** Zero if it holds a table, whose own cells would each count again. */
function countLines(pre: Element): number {
  let text = '';
  for (let node = pre.first; node !== null; node = nextNode(node, pre)) {
    if (node.isElement && node.name === 'table') return 0;
    text += node.isElement ? (node.name === 'br' ? '\n' : '') : node.chars;
  }
  return text.trimEnd().split('\n').length;
}

/** The first cell of a table that has only two, with one number for each line of the code in the other. */
export function countsLinesBesideIt(cell: Element): boolean {
  const group = cell.parent?.parent;
  if (!group?.parent || onlyChild(group) === null || elementBefore(cell) !== null) return false;
  const other = elementAfter(cell);
  const code = findOpening(other, isPre);
  if (other === null || code === null || elementAfter(other) !== null || onlyChild(group.parent) === null) return false;
  const numbers = findOpening(cell, isPre) && gutterText(cell)?.match(/\d+/g)?.map(Number);
  if (!numbers || numbers.length < 2 || YEAR.test(`${numbers[0]}`) || gutterText(code) !== null) return false;
  return numbers.every((number, index) => number - index === numbers[0]) && numbers.length === countLines(code);
}
