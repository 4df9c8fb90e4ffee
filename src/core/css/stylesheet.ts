// What a document's `<style>` elements say about each of its elements.
import type { Selector } from 'css-what';
import { type Document, type Element, textInside } from '../parse/tree.js';
import { remembered } from '../text/memoize.js';
import { DeclarationList, Declared } from './cascade.js';
import { Applies, mediaApplies } from './conditions.js';
import type { Properties } from './declarations.js';
import { ElementIndex, type Entry } from './element-index.js';
import { budgetFor } from './limits.js';
import { hides, mayShow, shows } from './properties.js';
import type { Spend } from './relations.js';
import { rulesOf, type SheetRule } from './sheet-cache.js';
import { SheetDialect } from './sheet-dialect.js';
import type { RuleBlock } from './sheet-rules.js';
import type { SheetSelector } from './sheet-selectors.js';

/** One selector of a rule that could match, and sets something that we read. */
interface LiveRule extends Pick<RuleBlock, 'layer' | 'applies'> {
  selector: SheetSelector;
  /** The elements that match. Null where only the selector's tokens can tell. */
  found: readonly Entry[] | null;
  list: DeclarationList;
}

/** What applies to each element, by the element's index. */
export type SheetMatches = (Declared | undefined)[];

/** Among fewer rules, finding those that are overridden takes longer than matching them. */
const FEW_RULES = 128;
/** Parsing a character of a selector takes about as long as this many steps of matching. */
const STEPS_PER_CHARACTER = 2;
const WIDTH_BOUND = /\b(?:min|max)(?=-(?:device-)?width)/gi;

/** Null for an element that is no stylesheet, or one for another medium. */
function cssOf(element: Element): string | null {
  const { name, attributes } = element;
  if (name !== 'style' || !(element.isHtml || element.isSvg)) return null;
  if ((attributes.get('type')?.toLowerCase() || 'text/css') !== 'text/css') return null;
  const media = attributes.get('media') ?? '';
  const applies = mediaApplies(media);
  if (applies === Applies.Never) return null;
  return applies === Applies.Always ? textInside(element) : `@media ${media}{${textInside(element)}`;
}

function liveRules(rules: readonly SheetRule[], dialect: SheetDialect): LiveRule[] {
  const live: LiveRule[] = [];
  for (const { selectors, list, block } of rules) {
    const before = live.length;
    for (const selector of selectors) {
      const found = dialect.follow(selector);
      if (found?.length !== 0) live.push({ selector, found, list, layer: block.layer, applies: block.applies });
    }
    if (live.length === before) continue;
    dialect.spend((selectors.at(-1) as SheetSelector).end * STEPS_PER_CHARACTER);
    // One selector that cannot be read spoils the whole list.
    if (selectors.some((selector) => !selector.isPlain && selector.tokens === null)) live.length = before;
  }
  return live;
}

/** The selectors of the rules that do something only because a query holds on a desktop. */
function selectorsThat(does: typeof shows, rules: LiveRule[]): string[] {
  const found = rules.filter(({ applies, list }) => applies === Applies.OnDesktop && list.declarations.some(does));
  return found.map(({ selector }) => selector.source);
}

/**
 * A rule that is in doubt can show text, but never hide it. What a desktop merely hides is still read on a phone, so it
 * goes only where the desktop has something in its place: what a query shows there, or what one hides on a phone.
 */
function withoutDoubtfulHiding(sheets: string[], rulesIn: (sheets: string[]) => LiveRule[]): LiveRule[] {
  const rules = rulesIn(sheets);
  const hidden = new Set(selectorsThat(hides, rules));
  // With the bounds of their widths reversed, the queries for a phone hold on a desktop.
  const reversed = (css: string) => css.replace(WIDTH_BOUND, (bound) => (/min/i.test(bound) ? 'max' : 'min'));
  const swaps =
    selectorsThat(shows, rules).length > 0 ||
    (hidden.size > 0 && selectorsThat(hides, rulesIn(sheets.map(reversed))).some((source) => !hidden.has(source)));
  const certain = swaps ? Applies.OnDesktop : Applies.Always;
  return rules.map((rule) => (rule.applies >= certain ? rule : { ...rule, list: rule.list.filter(mayShow) }));
}

/** A thread or a digest repeats one stylesheet for each message, and only its last copy can win. */
function withoutOverridden(rules: LiveRule[]): LiveRule[] {
  const setLater = new Set<string>();
  const setsMore = ({ selector, layer, list }: LiveRule): boolean => {
    const before = setLater.size;
    for (const { key, isImportant } of list.declarations)
      setLater.add(`${layer.rank} ${key} ${isImportant} ${selector.source}`);
    return setLater.size > before;
  };
  return rules.toReversed().filter(setsMore).reverse();
}

function fromWeakest(rules: LiveRule[]): LiveRule[] {
  const sorted = rules.sort((a, b) => a.selector.specificity - b.selector.specificity);
  if (sorted.every(({ layer }) => layer.rank === 0)) return sorted;
  // `!important` reverses the order of layers, so each rule's two halves are ranked apart.
  const half = (important: boolean): LiveRule[] =>
    sorted.map((rule) => ({ ...rule, list: rule.list.filter(({ isImportant }) => isImportant === important) }));
  return [
    ...half(false).sort((a, b) => a.layer.rank - b.layer.rank),
    ...half(true).sort((a, b) => b.layer.rank - a.layer.rank),
  ];
}

/** The `style` elements of the document and of each shadow root, by the element that their rules hold inside. */
export function sheetsByScope({ root, metadata, shadowHosts }: Document): Map<Element, string[]> {
  const scopes = new Map<Element, string[]>();
  for (const element of shadowHosts === null ? metadata : [...metadata, ...shadowHosts.keys()]) {
    const css = cssOf(element);
    if (css !== null) remembered(scopes, shadowHosts?.get(element) ?? root, () => []).push(css);
  }
  return scopes;
}

export function matchStylesheets(
  document: Document,
  properties: Properties,
  spend: Spend = budgetFor(document.html.length),
): SheetMatches {
  const { root, shadowHosts, isQuirks } = document;
  const matches: SheetMatches = new Array(document.elementCount);
  const nothing = new Declared(new DeclarationList('', properties), null);
  for (const [scope, sheets] of sheetsByScope(document)) {
    const isInScope = shadowHosts && ((element: Element): boolean => (shadowHosts.get(element) ?? root) === scope);
    const index = new ElementIndex(scope, isInScope, isQuirks, spend);
    const dialect = new SheetDialect(index, spend);
    const rules = withoutDoubtfulHiding(sheets, (texts) => liveRules(rulesOf(texts, properties, spend), dialect));
    for (const { selector, found, list } of fromWeakest(rules.length > FEW_RULES ? withoutOverridden(rules) : rules)) {
      spend(found?.length ?? 0);
      for (const { element } of found ?? dialect.select(selector.tokens as Selector[])) {
        matches[element.index] = (matches[element.index] ?? nothing).under(list);
      }
    }
  }
  return matches;
}
