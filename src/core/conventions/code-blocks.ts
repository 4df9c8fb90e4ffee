// Where a block of code starts and ends, and where its lines do, when the tags alone do not say so.
import { type Cascade, WhiteSpace } from '../css/style.js';
import { closingChild, elementBefore, findAbove, findInside, isTag, onlyChild, openingChild } from '../parse/nearby.js';
import { classesOf } from '../parse/short-text.js';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { type Box, Contents, Display, Role } from '../style/box.js';
import { breaksLine, isBlockTag, textAfter, textBefore } from '../style/line-text.js';
import { isCodeOrPre, isPre } from './code.js';
import type { Meaning } from './convention.js';

const MOST_WRAPPERS = 7;
const MOST_TOOLBAR_NODES = 96;
const NAMES_A_LANGUAGE = /\s(?:lang(?:uage)?-|hljs\s)/;
const NAMES_A_LINE = /(?<![a-z])(?:line|row)(?![a-z])|Line(?![a-z])/;
const isCodeOrButton = isTag('code', 'button');
const AS_PRE: Meaning = { as: 'pre' };
const OF_LINES: Meaning = { contents: Contents.Blocks };

/** A button of the toolbar may stand straight before it. */
function isAloneOnItsLines(code: Element): boolean {
  return (elementBefore(code)?.name === 'button' || textBefore(code).trim() === '') && textAfter(code).trim() === '';
}

/** The one `code` in a `pre` that also holds a bar with its language or its buttons. */
function codeBesideToolbar(pre: Element | null): Element | null {
  if (pre === null || openingChild(pre) === null || onlyChild(pre)?.name === 'code') return null;
  const found: Element[] = [];
  let node = pre.first;
  for (let seen = 0; node !== null && seen < MOST_TOOLBAR_NODES; seen++) {
    if (node.isElement && isCodeOrButton(node)) found.push(node);
    node = node === found.at(-1) ? nodeAfter(node, pre) : nextNode(node, pre);
  }
  const [code, other] = found.filter(({ name }) => name === 'code');
  if (node !== null || code === undefined || other !== undefined || !isAloneOnItsLines(code)) return null;
  const namesLanguage = NAMES_A_LANGUAGE.test(classesOf(code)) && openingChild(pre)?.name === 'div';
  return found.length > 1 || namesLanguage ? code : null;
}

export function isInToolbar(button: Element): boolean {
  const holder = findAbove(button, isCodeOrPre, MOST_WRAPPERS);
  return holder?.name === 'pre' && codeBesideToolbar(holder) !== null;
}

/** Tokens have text between them, or differ in their class. Lines are `code` elements that are alike, or are called lines. */
function holdsOnlyLines(holder: Element): boolean {
  const first = openingChild(holder);
  const isLine = (node: Node | null): node is Element => {
    if (!node?.isElement || node.name !== first?.name) return false;
    const kind = node.attributes.get('class');
    return node.name === 'code' ? kind === first.attributes.get('class') : NAMES_A_LINE.test(kind ?? '');
  };
  let line = first;
  while (isLine(line) && isLine(line.next)) line = line.next;
  return line !== first && line === closingChild(holder);
}

export function preformatted(pre: Element): Meaning | null {
  return codeBesideToolbar(pre) !== null ? { as: 'div' } : holdsOnlyLines(pre) ? OF_LINES : null;
}

/** Outside a `pre`, it must stand alone in a division, with two of three signs: a language, kept spaces, several lines. */
export function codeBlock(code: Element, parent: Box, css: Cascade): Meaning | null {
  const pre = findAbove(code, isPre, MOST_WRAPPERS);
  if (pre !== null) return codeBesideToolbar(pre) === code ? AS_PRE : holdsOnlyLines(code) ? OF_LINES : null;
  const keepsSpaces = (css.styleOf(code).whiteSpace ?? parent.whiteSpace) >= WhiteSpace.PreWrap;
  const hasLanguage = NAMES_A_LANGUAGE.test(classesOf(code));
  if (!keepsSpaces && !hasLanguage) return null;
  const isInDivision = /^(?:div|figure|section|article|body)$/.test(findAbove(code, isBlockTag)?.name ?? 'body');
  if (!isInDivision || !isAloneOnItsLines(code)) return null;
  const hasLines = findInside(code, (node) => (node.isElement ? breaksLine(node) : node.chars.includes('\n'))) !== null;
  return hasLines || (keepsSpaces && hasLanguage) ? AS_PRE : null;
}

export const CODE_LINE: Meaning = { display: Display.Line, whiteSpace: WhiteSpace.Pre };
const LINE: Meaning = { display: Display.Line };
const EMPTY_LINE: Meaning = { roles: Role.LineBreak };

/** Doxygen's lines, or those of SyntaxHighlighter, which alternate between two classes. */
function isListedLine(node: Node): boolean {
  if (!node.isElement || node.name !== 'div' || !node.attributes.hasClass('line')) return false;
  const isNumbered = node.attributes.hasClass('alt1') || node.attributes.hasClass('alt2');
  return isNumbered || node.parent?.attributes.hasClass('fragment') === true;
}

export function holdsLines(element: Element): boolean {
  return findInside(element, isListedLine) !== null;
}

/** A line that only its generator's stylesheet puts on a line of its own. */
export function codeLine(line: Element, parent: Box): Meaning | null {
  if (isListedLine(line)) return CODE_LINE;
  if (parent.whiteSpace < WhiteSpace.PreWrap) return null;
  const touchesAnother = [line.previous, line.next].some((node) => node?.isElement && node.name === line.name);
  if (!touchesAnother) return null;
  return line.first === null ? EMPTY_LINE : LINE;
}
