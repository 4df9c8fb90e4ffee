// Finds the rules of stylesheets that may hold on a desktop, and recovers from errors as a browser does.
import { Char, codeAt, endOfMatch, skipWhitespace, sliceOf } from '../text/char.js';
import { remembered } from '../text/memoize.js';
import { Applies, isSupported, mediaApplies } from './conditions.js';
import type { Spend } from './relations.js';
import { isValidList } from './sheet-selectors.js';
import { FILLER, FLAT_RULE, find, masked, splitList, withoutComments } from './syntax.js';

/** A cascade layer. The rules outside any `@layer` are in the outermost one. */
class Layer {
  /** Higher for a layer whose normal declarations win. Set by `rankAll`. */
  rank = 0;
  /** In the order of their first mention. */
  private readonly inner = new Map<string | symbol, Layer>();

  /** The inner layer with a name such as `base` or `base.reset`. Without a name it is always a new one. */
  named(path: string): Layer {
    const names: (string | symbol)[] = path === '' ? [Symbol()] : path.split('.');
    return names.reduce<Layer>((layer, name) => remembered(layer.inner, name, () => new Layer()), this);
  }

  /** A layer outranks those inside it, and later ones outrank earlier ones. */
  rankAll(): void {
    const pending: Layer[] = [this];
    for (let rank = 0; pending.length > 0; rank--) {
      const layer = pending.pop() as Layer;
      layer.rank = rank;
      for (const inner of layer.inner.values()) pending.push(inner);
    }
  }
}

/** What holds for everything directly inside a pair of braces. */
export interface RuleBlock {
  readonly layer: Layer;
  readonly applies: Applies;
  /** Those of the style rule that it is, or is within. */
  readonly selectors: string | null;
  /** How many style rules it is within. */
  readonly depth: number;
}

/** Is told of each run of declarations, with the block that says where it holds. */
export type RuleVisitor = (selectors: string, declarations: string, block: RuleBlock) => void;

const AT_RULE = /^@(media|container|scope|supports|layer)(?![\w-])([\s\S]*)/i;
/** Rules nest deeper than this only where closing braces are missing, and then they match nothing. */
const DEEPEST_NESTING = 8;
/** Two characters can name a new layer. */
const STEPS_PER_AT_RULE_CHARACTER = 2;

/** Spells out the selectors of a nested rule, in which `&` stands for those of the outer one. */
function unnest(prelude: string, outer: string, spend: Spend): string {
  spend(outer.length + prelude.length);
  const nested = splitList(prelude);
  if (nested.includes('') || !isValidList(outer)) return '';
  const parent = `:is(${outer})`;
  const spelledOut = nested.map((source) => {
    const mask = masked(source);
    const ampersands = mask.split('&').length - 1;
    spend(parent.length * (ampersands + 1));
    const resolved = source.replace(/&/g, (char, index) => (mask[index] === '&' ? parent : char));
    return ampersands === 0 || /^[>+~]/.test(source) ? `${parent} ${resolved}` : resolved;
  });
  return spelledOut.join();
}

/** Null for a block that is to be stepped over. */
function styleBlock(prelude: string, { layer, applies, selectors, depth }: RuleBlock, spend: Spend): RuleBlock | null {
  if (depth === DEEPEST_NESTING) return null;
  const source = selectors === null ? prelude : unnest(prelude, selectors, spend);
  return source === '' ? null : { layer, applies, selectors: source, depth: depth + 1 };
}

function atRuleBlock(prelude: string, outer: RuleBlock): RuleBlock | null {
  const [, written, rest = ''] = AT_RULE.exec(prelude) ?? [];
  const name = written?.toLowerCase();
  if (name === undefined) return null;
  if (name === 'supports') return isSupported(rest.toLowerCase()) ? outer : null;
  if (name === 'layer') return { ...outer, layer: outer.layer.named(rest.trim()) };
  const applies = Math.min(outer.applies, name === 'media' ? mediaApplies(rest) : Applies.Perhaps);
  return applies === Applies.Never ? null : { ...outer, applies };
}

function readStatement(prelude: string, { layer }: RuleBlock): void {
  const [, name, names = ''] = AT_RULE.exec(prelude) ?? [];
  if (name?.toLowerCase() === 'layer') for (const path of splitList(names)) layer.named(path);
}

/** Declarations run to the end of their block, or to the last semicolon before a nested rule. */
function endOfDeclarations(css: string, start: number, brace: number): number {
  if (brace === css.length || codeAt(css, brace) === Char.RightBrace) return brace;
  let end = start;
  for (let stop = find(css, end, ';{'); stop < brace; stop = find(css, end, ';{')) end = stop + 1;
  return end;
}

function readSheet(css: string, outermost: RuleBlock, visit: RuleVisitor, spend: Spend): void {
  const { length } = css;
  const outer: RuleBlock[] = [];
  let block = outermost;
  for (let index = 0; index < length; ) {
    const { selectors } = block;
    if (selectors !== null) {
      const start = index;
      index = endOfDeclarations(css, start, find(css, start, '{}'));
      if (index > start) visit(selectors, sliceOf(css, start, index), block);
    }
    index = skipWhitespace(css, index, length);
    if (index === length) return;
    FLAT_RULE.lastIndex = index;
    const flat = selectors === null ? FLAT_RULE.exec(css) : null;
    const first = codeAt(css, index);
    const isNested = outer.length > 0;
    if (flat !== null) {
      index = FLAT_RULE.lastIndex;
      visit(flat[1] as string, flat[2] as string, block);
    } else if (isNested && first === Char.RightBrace) {
      block = outer.pop() as RuleBlock;
      index++;
    } else if (endOfMatch(FILLER, css, index) !== -1) {
      index = FILLER.lastIndex;
    } else {
      // Outside any block, a closing brace is part of a selector, and spoils it.
      const end = find(css, index, first === Char.At ? (isNested ? ';{}' : ';{') : isNested ? '{}' : '{');
      if (end === length) return;
      const prelude = withoutComments(sliceOf(css, index, end));
      if (first === Char.At) spend(prelude.length * STEPS_PER_AT_RULE_CHARACTER);
      const stop = codeAt(css, end);
      index = stop === Char.RightBrace ? end : end + 1;
      if (stop === Char.Semicolon) readStatement(prelude, block);
      if (stop !== Char.LeftBrace) continue;
      const inner = first === Char.At ? atRuleBlock(prelude, block) : styleBlock(prelude, block, spend);
      if (inner === null) index = find(css, index, '}') + 1;
      else outer.push(block);
      block = inner ?? block;
    }
  }
}

/** Visits them in source order. Their layers are ranked at the end. */
export function eachRule(sheets: string[], spend: Spend, visit: RuleVisitor): void {
  const layer = new Layer();
  for (const css of sheets) readSheet(css, { layer, applies: Applies.Always, selectors: null, depth: 0 }, visit, spend);
  layer.rankAll();
}
