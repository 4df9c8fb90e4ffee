// How much a selector of a stylesheet weighs, and whether a browser would accept it at all.
import { isTraversal, type PseudoSelector, type Selector } from 'css-what';
import nthCheck from 'nth-check';
import { readNth } from './compile.js';
import { type Key, KeyKind, keyOf } from './element-index.js';
import { checkLimit } from './limits.js';
import { NEVER_HOLDS } from './simple-selectors.js';

/** The weight of a selector that a browser refuses. It stays so through sums and `Math.max`. */
const INVALID = Number.NaN;
const TAG = 1;
const CLASS = 2 ** 12;
const ID = 2 ** 24;

/** The pseudo-classes without an argument that browsers know. */
const STANDARD =
  /^(?:(?:first|last|only)-(?:child|of-type)|root|scope|host|empty|(?:any-)?link|(?:dis|en)abled|required|optional|read-(?:only|write)|checked|-webkit-any-link|default|defined|open|valid|placeholder-shown)$/;
const PSEUDO_ELEMENT =
  /^(?:before|after|first-(?:line|letter)|marker|selection|placeholder|backdrop|file-selector-button|details-content|cue|part|slotted|highlight|target-text|picker.*|(?:spelling|grammar)-error|-webkit-.*|view-transition.*)$/;
const TAG_NAME = /^[a-z_\u0080-\uffff-]/i;

function heaviest(weights: number[]): number {
  return weights.reduce((most, weight) => Math.max(most, weight), 0);
}

function weighPseudoClass(token: PseudoSelector, level: number): number {
  const { name, data } = token;
  if (NEVER_HOLDS.test(name)) return CLASS;
  if (data === null) return STANDARD.test(name) ? CLASS : INVALID;
  if (name === 'lang' || name === 'dir') {
    checkLimit('parts', String(data).split(/[,-]/).length);
    return CLASS;
  }
  if (typeof data === 'string') {
    const nth = readNth(token);
    if (nth === null) return INVALID;
    // Throws on a formula that cannot be read.
    nthCheck(nth.formula);
    return CLASS + heaviest(nth.among.map((tokens) => weigh(tokens, level + 1)));
  }
  const weights = data.map((tokens) => weigh(tokens, level + 1, name === 'has'));
  if (name === 'not' || name === 'has') return heaviest(weights);
  if (name === 'host' || name === 'host-context') return CLASS + heaviest(weights);
  if (name !== 'is' && name !== 'where') return INVALID;
  // These two forgive: they go on without the selectors that cannot be read.
  token.data = data.filter((_, index) => Number.isFinite(weights[index]));
  return name === 'is' ? heaviest(weights.filter(Number.isFinite)) : 0;
}

function weighPart(token: Selector, level: number): number {
  if (token.type === 'pseudo') return weighPseudoClass(token, level);
  if (token.type === 'pseudo-element') return level === 0 && PSEUDO_ELEMENT.test(token.name) ? TAG : INVALID;
  if (token.type === 'attribute') {
    if (token.action === 'not' || token.namespace !== null) return INVALID;
    return keyOf(token)?.kind === KeyKind.Id ? ID : CLASS;
  }
  if ('namespace' in token && (token.namespace ?? '*') !== '*') return INVALID;
  if (token.type === 'tag') return TAG_NAME.test(token.name) ? TAG : INVALID;
  return token.type === 'parent' || token.type === 'column-combinator' ? INVALID : 0;
}

/** The specificity as one number. */
export function weigh(tokens: Selector[], level = 0, isRelative = false): number {
  checkLimit('levels', level);
  checkLimit('parts', tokens.length);
  if (isTraversal(tokens.at(-1) as Selector) || (!isRelative && isTraversal(tokens[0] as Selector))) return INVALID;
  return tokens.reduce((sum, token) => sum + weighPart(token, level), 0);
}

export function weighKey({ kind, name }: Key): number {
  return kind === KeyKind.Class ? CLASS : kind === KeyKind.Id ? ID : name === '*' ? 0 : TAG;
}
