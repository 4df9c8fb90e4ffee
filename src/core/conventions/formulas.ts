// Typesetters write a formula two or three times over. It is read once, as TeX where the markup has that.
import type { Cascade } from '../css/style.js';
import { elementAfter, elementBefore, findInside, isTag, onlyChild, openingChild } from '../parse/nearby.js';
import { classesOf, ownText, shortText } from '../parse/short-text.js';
import type { Element, Node } from '../parse/tree.js';
import { type Box, Display, Role } from '../style/box.js';
import { textBefore } from '../style/line-text.js';
import { control, Holds, type Meaning } from './convention.js';
import { linearKatex } from './katex.js';

const STYLE_WRAPPER = /^\{\\(?:display|text|script)style\s(.*)\}$/s;
/** One formula, and not two with words between them. */
const DELIMITED = /^(?:\\\((?!.*\\\()(.*)\\\)|\\\[(?!.*\\\].)(.*)\\\]|\$\$(?!.*\$\$.)(.*)\$\$)$/s;
const MOST_RENDERINGS = 3;

function tex(source: string, isBlock: boolean): Meaning {
  const trimmed = source.trim();
  const replacement = (STYLE_WRAPPER.exec(trimmed)?.[1] ?? trimmed).trim();
  const display = isBlock ? Display.Division : Display.Inline;
  return { as: 'span', roles: Role.Formula, display, holds: Holds.Formula, replacement };
}

function isTexAnnotation(node: Node): node is Element {
  return node.isElement && node.name === 'annotation' && /tex$/i.test(node.attributes.get('encoding') ?? '');
}

/** It may also be a description, a label, a file's name or an apology. */
function texInAltText(math: Element): string | undefined {
  const alt = math.attributes.get('alttext')?.trim();
  if (alt === undefined || alt.includes('\\') || openingChild(math) === null) return alt;
  const number = findInside(math, isTag('mn'));
  const saysNumber = !number?.isElement || alt.includes(shortText(number) ?? '');
  return saysNumber && !/\p{L}{4}|\.(?:gif|png|svg)$/u.test(alt) ? alt : undefined;
}

export function formula(math: Element): Meaning {
  const semantics = math.children().find((node): node is Element => node.isElement && node.name === 'semantics');
  const annotation = semantics?.children().find(isTexAnnotation);
  const source = (annotation && ownText(annotation)?.trim()) || texInAltText(math);
  const isBlock = math.attributes.get('display') === 'block';
  return source ? tex(source, isBlock) : { roles: Role.Formula, display: isBlock ? Display.Division : Display.Inline };
}

export function formulaScript(script: Element): Meaning | null {
  if (!isTexScript(script)) return null;
  const source = (ownText(script) ?? '').replace(/%\s?<!\[CDATA\[|%\]\]>/g, '');
  return tex(source, (script.attributes.get('type') ?? '').includes('display'));
}

/** TeX between delimiters, left for a script to typeset. */
export function formulaText(element: Element): Meaning | null {
  const [, inline, ...blocks] = DELIMITED.exec(ownText(element)?.trim() ?? '') ?? [];
  const source = inline ?? blocks.find((block) => block !== undefined);
  return source === undefined ? null : tex(source, inline === undefined);
}

/** MathJax 4 keeps the TeX on its rendering, or on the outer group of its drawing. */
export function formulaWithTex(container: Element): Meaning | null {
  const math = findInside(container, (node) => node.isElement && node.attributes.has('data-latex'));
  const isWhole = math?.isElement && (math.name === 'mjx-math' || math.attributes.get('data-mml-node') === 'math');
  const source = isWhole ? math.attributes.get('data-latex') : undefined;
  return source ? tex(source, container.attributes.get('display') === 'true') : null;
}

export function katexRendering(rendering: Element): Meaning | null {
  if (isBesideItsSource(rendering)) return control(Holds.Formula);
  const isKatex = rendering.parent?.attributes.hasClass('katex') === true;
  return isKatex ? tex(linearKatex(rendering), false) : null;
}

const BRACKETED_EXPONENT: Meaning = { before: '^(', after: ')' };
const BRACKETED_INDEX: Meaning = { before: '_(', after: ')' };
/** Terms with an operator or a space between them, or a number and its variable. */
const COMPOUND = /^(?![[(].*[\])]$)(?:.*[\p{L}\p{N})](?: ?[+\-−–*×·⋅/=] ?| )[\p{L}\p{N}(].*|[-−]?\d+[a-zα-ω])$/u;
/** Several words, or a range of numbers. */
const NOTES = /\p{L}{4}.* | .*\p{L}{4}|^[\d,– -]+$/u;
/** Notes and the like follow whole words. */
const VARIABLE_OR_BRACKET = /(?:(?<!\p{L}{3})\p{L}|[)\]∑∏∫])$/u;

/** 2^(n+1) is another number than 2^n+1. */
export function compoundScript(element: Element, _parent: Box, css: Cascade): Meaning | null {
  const text = shortText(element) ?? '';
  if (!COMPOUND.test(text)) return null;
  const before = textBefore(element);
  if (!/\d$/.test(before) && (NOTES.test(text) || !VARIABLE_OR_BRACKET.test(before))) return null;
  if (findInside(element, isTag('a')) !== null) return null;
  return element.name === 'sub' || css.styleOf(element).verticalAlign === 'sub' ? BRACKETED_INDEX : BRACKETED_EXPONENT;
}

export function formulaImage(element: Element): Meaning | null {
  const wrapper = onlyChild(element) ?? element;
  const { name, attributes } = onlyChild(wrapper) ?? wrapper;
  const alt = name === 'img' ? attributes.get('alt') : undefined;
  return alt ? tex(alt, element.name === 'div' || attributes.hasClass('mwe-math-fallback-image-display')) : null;
}

function isTexScript({ name, attributes }: Element): boolean {
  return name === 'script' && attributes.get('type')?.startsWith('math/tex') === true;
}

function isSource(element: Element): boolean {
  if (element.name === 'img') return /\smwe-math/.test(classesOf(element)) && !!element.attributes.get('alt');
  return element.name === 'mjx-assistive-mml' || isTexScript(element);
}

/** Whether a rendering for the eye stands beside the source that is read in its place. */
export function isBesideItsSource(rendering: Element): boolean {
  const before = elementBefore(rendering);
  if (before?.attributes.hasClass('katex-mathml')) return findInside(before, isTag('math')) !== null;
  let after = elementAfter(rendering);
  for (let seen = 0; after !== null && seen < MOST_RENDERINGS; seen++, after = elementAfter(after)) {
    if (isSource(after)) return true;
    if (!/\sMathJax/.test(classesOf(after))) break;
  }
  return false;
}
