// Where a block of code starts and ends, and where its lines do, when the tags alone do not say so.
import { type Cascade, WhiteSpace } from '../css/style.js';
import { closingChild, findAbove, findBefore, findInside, isTag, openingChild } from '../parse/nearby.js';
import type { Element, Node } from '../parse/tree.js';
import { type Box, Contents, Display, Role } from '../style/box.js';
import { isBlockTag, textAfter, textBefore } from '../style/line-text.js';
import type { Meaning } from './convention.js';

const MOST_WRAPPERS = 7;
const NAMES_A_LANGUAGE = /(?:^|\s)lang(?:uage)?-/;
const NAMES_A_LINE = /(?<![a-z])(?:line|row)(?![a-z])|Line(?![a-z])/;
const isPre = isTag('pre');
const AS_PRE: Meaning = { as: 'pre' };
const OF_LINES: Meaning = { contents: Contents.Blocks };

function namesLanguage({ attributes }: Element): boolean {
  return NAMES_A_LANGUAGE.test(attributes.get('class') ?? '');
}

/** The `code` that ends a `pre`, where a bar with its language or its buttons stands above it. */
function codeBelowToolbar(pre: Element | null): Element | null {
  if (pre === null || openingChild(pre)?.name !== 'div') return null;
  let code = closingChild(pre);
  for (let depth = 0; code?.name === 'div' && depth < MOST_WRAPPERS - 1; depth++) code = closingChild(code);
  if (code?.name !== 'code') return null;
  const before = (name: string): boolean => (findBefore(code, isTag(name))?.start ?? 0) > pre.start;
  return !before('code') && (namesLanguage(code) || before('button')) ? code : null;
}

export function isInToolbar(button: Element): boolean {
  return button.start < (codeBelowToolbar(findAbove(button, isPre, MOST_WRAPPERS))?.start ?? 0);
}

/** Tokens differ in their class or have text between them. Lines are all alike, and are `code` or are called lines. */
function holdsOnlyLines(holder: Element): boolean {
  const first = openingChild(holder);
  if (first === null || first === holder.last) return false;
  const kind = first.attributes.get('class');
  if (first.name !== 'code' && !(first.name === 'span' && NAMES_A_LINE.test(kind ?? ''))) return false;
  let line = first;
  while (line.next?.isElement && line.next.name === first.name && line.next.attributes.get('class') === kind)
    line = line.next;
  return line !== first && line === closingChild(holder);
}

export function preformatted(pre: Element): Meaning | null {
  return codeBelowToolbar(pre) !== null ? { as: 'div' } : holdsOnlyLines(pre) ? OF_LINES : null;
}

/** Outside a `pre`, it must stand alone in a division, with two of three signs: a language, kept spaces, several lines. */
export function codeBlock(code: Element, parent: Box, css: Cascade): Meaning | null {
  const pre = findAbove(code, isPre, MOST_WRAPPERS);
  if (pre !== null) return codeBelowToolbar(pre) === code ? AS_PRE : holdsOnlyLines(code) ? OF_LINES : null;
  const keepsSpaces = (css.styleOf(code).whiteSpace ?? parent.whiteSpace) >= WhiteSpace.PreWrap;
  const hasLanguage = namesLanguage(code);
  if (!keepsSpaces && !hasLanguage) return null;
  const isInDivision = /^(?:div|figure|section|article|body)$/.test(findAbove(code, isBlockTag)?.name ?? 'body');
  if (!isInDivision || `${textBefore(code)}${textAfter(code)}`.trim() !== '') return null;
  const hasLines = findInside(code, (node) => !node.isElement && node.chars.includes('\n')) !== null;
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
