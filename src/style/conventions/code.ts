// What highlighters add to code: lines as elements, line numbers and copy buttons.
import {
  elementAfter,
  elementBefore,
  findAbove,
  findAfter,
  findBefore,
  findInside,
  hasShortText,
  openingChild,
  shortText,
} from '../../parse/nearby.js';
import { type Element, type Node, nextNode } from '../../parse/tree.js';
import { type Box, Display, Role, WhiteSpace } from '../box.js';
import type { Meaning } from './convention.js';

const COPY = /cop(?:y(?!right)|i[eaé])|clipboard|kopi|копир|复制|複製|コピー|복사/i;
const NUMBER = /^\d+[.:]?$/;
/** So many numbers in a row are a gutter, whatever follows. */
const ENOUGH_NUMBERS = 8;
const MOST_NODES_IN_A_GUTTER = 64;

function isPre(node: Node): boolean {
  return node.isElement && node.name === 'pre';
}

function isInCode(element: Element, parent: Box): boolean {
  return parent.whiteSpace >= WhiteSpace.PreWrap || findAbove(element, ({ name }) => name === 'code') !== null;
}

export function isCopyButton(button: Element, parent: Box): boolean {
  const text = shortText(button);
  if (!text) return false;
  if (isInCode(button, parent)) return true;
  if (
    !COPY.test(text) &&
    !['class', 'title', 'aria-label'].some((name) => COPY.test(button.attributes.get(name) ?? ''))
  ) {
    return false;
  }
  const codeBefore = (node: Node): boolean => node.isElement && node.previous !== null && isPre(node.previous);
  const isBesideCode =
    findAfter(button, isPre) || findBefore(button, isPre) || codeBefore(button) || findAbove(button, codeBefore);
  // In a sentence it is a word.
  const isInSentence = button.parent?.name === 'p';
  return (parent.role & Role.Heading) !== Role.None || (!!isBesideCode && !isInSentence);
}

/** How many numbers the element holds, if it holds nothing else and they count up. Otherwise 0. */
function countLineNumbers(element: Element): number {
  let count = 0;
  let previous = 0;
  let node = element.first;
  for (let seen = 0; node !== null && count < ENOUGH_NUMBERS; seen++, node = nextNode(node, element)) {
    if (seen === MOST_NODES_IN_A_GUTTER) return 0;
    if (node.isElement || node.isBlank) continue;
    for (const word of node.chars.trim().split(/\s+/, ENOUGH_NUMBERS)) {
      const number = Number.parseInt(word, 10);
      if (!NUMBER.test(word) || (count++ > 0 && number !== previous + 1)) return 0;
      previous = number;
    }
  }
  return count;
}

export function isLineNumbers(element: Element, parent: Box): boolean {
  // Prism puts the same class on the code itself.
  if (element.name === 'code' || (element.name === 'pre' && openingChild(element)?.name === 'code')) return false;
  if (element.first === null) return element.name === 'td';
  const count = countLineNumbers(element);
  const isBesideCode = [elementBefore(element), elementAfter(element)].some((other) => other !== null && isPre(other));
  const isByCode = element.name === 'td' || isPre(element) || isBesideCode || isInCode(element, parent);
  return count > 1 || (count === 1 && isByCode) || isEmptyCell(element);
}

function isEmptyCell(element: Element): boolean {
  return element.name === 'td' && shortText(element) === '';
}

/** The first of two cells, beside a block of code. */
export function isLineNumbersCell(cell: Element): boolean {
  const code = cell.parent?.first === cell || cell.parent?.first === cell.previous ? elementAfter(cell) : null;
  if (code === null || elementAfter(code) !== null || findInside(code, isPre) === null) return false;
  return findInside(cell, isPre) !== null && countLineNumbers(cell) > 1;
}

export function isUnselectableNumber(element: Element, parent: Box): boolean {
  return isInCode(element, parent) && hasShortText(element, NUMBER);
}

export const CODE_LINE: Meaning = { display: Display.Line, whiteSpace: WhiteSpace.Pre };

function isLineBlock(node: Node): boolean {
  return node.isElement && node.name === 'div' && /^line(?:$| number)/.test(node.attributes.get('class') ?? '');
}

export function holdsLines(element: Element): boolean {
  return findInside(element, isLineBlock) !== null;
}

/** A line that only its generator's stylesheet puts on a line of its own. */
export function codeLine(line: Element, parent: Box): Meaning | null {
  if (isLineBlock(line) && /^(?:fragment|container)$/.test(line.parent?.attributes.get('class') ?? ''))
    return CODE_LINE;
  const touchesAnother = [line.previous, line.next].some((node) => node?.isElement && node.name === line.name);
  if (!touchesAnother || parent.whiteSpace < WhiteSpace.PreWrap) return null;
  return line.first === null ? { role: Role.LineBreak } : { display: Display.Line };
}
