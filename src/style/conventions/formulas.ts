// Typesetters write a formula two or three times over. It is read once, as TeX where the markup has that.
import { elementAfter, elementBefore, findInside, shortText } from '../../parse/nearby.js';
import type { Element, Node } from '../../parse/tree.js';
import { Display, Role } from '../box.js';
import type { Meaning } from './convention.js';

const STYLE_WRAPPER = /^\{\\(?:display|text|script)style\s(.*)\}$/s;
const DELIMITED = /^(?:\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$)$/s;
const MOST_RENDERINGS = 3;

function tex(source: string, isBlock: boolean): Meaning {
  const trimmed = source.trim();
  const replacement = (STYLE_WRAPPER.exec(trimmed)?.[1] ?? trimmed).trim();
  return { as: 'span', role: Role.Formula, replacement, display: isBlock ? Display.Division : Display.Inline };
}

/** The text of an element that holds no other. */
function ownText(element: Element): string | null {
  let text = '';
  for (let node = element.first; node !== null; node = node.next) {
    if (node.isElement) return null;
    text += node.chars;
  }
  return text;
}

function isTexAnnotation(node: Node): node is Element {
  return node.isElement && node.name === 'annotation' && /tex/i.test(node.attributes.get('encoding') ?? '');
}

export function formula(math: Element): Meaning {
  const semantics = math.children().find((node): node is Element => node.isElement && node.name === 'semantics');
  const annotation = semantics?.children().find(isTexAnnotation);
  const source = (annotation && ownText(annotation)?.trim()) || math.attributes.get('alttext')?.trim();
  const isBlock = math.attributes.get('display') === 'block';
  return source ? tex(source, isBlock) : { role: Role.Formula, display: isBlock ? Display.Division : Display.Inline };
}

export function formulaScript(script: Element): Meaning | null {
  if (!isSource(script)) return null;
  const source = (ownText(script) ?? '').replace(/%\s?<!\[CDATA\[|%\]\]>/g, '');
  return tex(source, (script.attributes.get('type') ?? '').includes('display'));
}

/** TeX between delimiters, left for a script to typeset. */
export function formulaText(element: Element): Meaning | null {
  const [, inline, ...blocks] = DELIMITED.exec(ownText(element)?.trim() ?? '') ?? [];
  const source = inline ?? blocks.find((block) => block !== undefined);
  return source === undefined ? null : tex(source, inline === undefined);
}

export function formulaImage(element: Element): Meaning | null {
  const holdsOnlyImage = element.first !== null && shortText(element) === '';
  const image = holdsOnlyImage ? findInside(element, (node) => node.isElement && node.name === 'img') : null;
  const { name, attributes } = (image as Element | null) ?? element;
  const alt = name === 'img' ? attributes.get('alt') : undefined;
  return alt ? tex(alt, element.name === 'div' || /image-display/.test(attributes.get('class') ?? '')) : null;
}

function isMath(node: Node): boolean {
  return node.isElement && node.name === 'math';
}

function isSource(element: Element): boolean {
  const { name, attributes } = element;
  if (name === 'script') return (attributes.get('type') ?? '').startsWith('math/tex');
  return name === 'mjx-assistive-mml' || (name === 'img' && attributes.has('alt'));
}

export function isDrawnFormula(svg: Element): boolean {
  return svg.parent?.name === 'mjx-container' && isFormulaSaidAgain(svg);
}

/** A rendering for the eye, beside the source that is read in its place. */
export function isFormulaSaidAgain(rendering: Element): boolean {
  const before = elementBefore(rendering);
  if (rendering.attributes.get('class') === 'katex-html') return before !== null && findInside(before, isMath) !== null;
  let after = elementAfter(rendering);
  for (let seen = 0; after !== null && seen < MOST_RENDERINGS; seen++, after = elementAfter(after)) {
    if (isSource(after)) return true;
    if (!after.attributes.get('class')?.includes('MathJax')) break;
  }
  return false;
}
