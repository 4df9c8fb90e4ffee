// MathML as linear text, such as `1/2`, `10^6` and `sqrt(x)`.
import { elementBefore, openingChild } from '../parse/nearby.js';
import { hasShortText, shortText } from '../parse/short-text.js';
import type { Element } from '../parse/tree.js';
import { withoutControls } from '../text/char.js';
import { byName } from '../text/name-table.js';
import { Box, type BoxTraits, Contents, Display, DROPPED, Side } from './box.js';

/** For each kind of parent, what stands before its second and third child. */
const OPERATORS = byName({ mfrac: '/', 'msup mover': '^', 'msub munder': '_', 'msubsup munderover': '_^' });
const TOKENS = new Set(['mi', 'mn', 'mo', 'ms', 'mtext']);
const UNSHOWN = new Set(['annotation', 'annotation-xml', 'mphantom']);
const ONE_TERM = /^(?:[-−]?[\d.,]+|\p{L}+|\S)$/u;
const IN_BRACKETS = /^\([^()]*\)$/;
const SPACED = new Set(['mspace', 'mtd', 'mtr', 'mlabeledtr', 'msrow', 'cn']);
const NO_THICKNESS = /^0(?:\.0{1,4})?[a-z%]{0,2}$/;
const MOST_SCRIPTS = 16;
const INVISIBLE_OPERATOR = /^[\u2061-\u2064]$/;

/** An operand of several terms needs brackets. */
export function asOperand(text: string): string {
  const trimmed = text.trim();
  return ONE_TERM.test(trimmed) || IN_BRACKETS.test(trimmed) ? trimmed : `(${trimmed})`;
}

function ownTraits(element: Element): BoxTraits {
  const { name, attributes } = element;
  if (name === 'msqrt') return { before: 'sqrt(', after: ')', apart: Side.Left };
  if (name === 'mroot') return { before: 'root(', after: ')', apart: Side.Left };
  if (name === 'mfenced') {
    const [open, close] = [attributes.get('open') ?? '(', attributes.get('close') ?? ')'];
    return { before: withoutControls(open), after: withoutControls(close) };
  }
  if (SPACED.has(name)) return { display: Display.Spaced };
  if (name === 'mo' && hasShortText(element, INVISIBLE_OPERATOR)) return { apart: Side.Both, replacement: '' };
  if (name === 'mfrac' || name === 'menclose' || name === 'mmultiscripts') return { apart: Side.Both };
  return OPERATORS.has(name) ? { apart: Side.Right } : {};
}

/** After the base, and again after `mprescripts`, lower and upper scripts take turns. */
function multiscriptOperator(script: Element): string {
  let before = elementBefore(script);
  for (let place = 0; before !== null && place < MOST_SCRIPTS; place++) {
    const earlier = elementBefore(before);
    if (earlier === null || before.name === 'mprescripts') return place % 2 === 0 ? '_' : '^';
    before = earlier;
  }
  return ' ';
}

/** A stack without a bar, such as a binomial, is no division. */
function isStack({ name, attributes }: Element): boolean {
  return name === 'mfrac' && NO_THICKNESS.test(attributes.get('linethickness') ?? '');
}

/** What sets the element off from the one before it, and the brackets that keep it together. */
function marksAround(element: Element): [before: string, after: string] {
  const outer = element.parent as Element;
  const parent = outer.name;
  const before = elementBefore(element);
  if (parent === 'mfenced' || parent === 'mroot') return [before === null ? '' : ',', ''];
  if (parent === 'mtable' || parent === 'mstack' || isStack(outer)) return [before === null ? '' : '; ', ''];
  const operators = OPERATORS.get(parent);
  if (operators === undefined && parent !== 'mmultiscripts') return ['', ''];
  const operator =
    before === null ? '' : (operators?.[elementBefore(before) === null ? 0 : 1] ?? multiscriptOperator(element));
  const inner = element.name === 'mrow' ? (openingChild(element) ?? element) : element;
  const text = shortText(element) ?? '';
  const isTerm =
    TOKENS.has(element.name) || (TOKENS.has(inner.name) && text === shortText(inner) && ONE_TERM.test(text));
  const hasBrackets = element.name === 'mfenced' || element.name === 'msqrt' || IN_BRACKETS.test(text);
  return isTerm || hasBrackets ? [operator, ''] : [`${operator}(`, ')'];
}

export function mathBox(element: Element): Box {
  const { name, parent } = element;
  if (UNSHOWN.has(name) || (parent?.name === 'semantics' && elementBefore(element) !== null)) return DROPPED;
  const own = ownTraits(element);
  const [before, after] = marksAround(element);
  return new Box({
    ...own,
    contents: TOKENS.has(name) ? Contents.Any : Contents.Terms,
    apart: before === '' ? (own.apart ?? Side.Neither) : Side.Neither,
    before: before + (own.before ?? ''),
    after: (own.after ?? '') + after,
  });
}
