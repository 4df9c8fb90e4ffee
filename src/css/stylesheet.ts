// What a document's `<style>` elements say about each of its elements.
import { normalizeRawText } from '../parse/raw-text.js';
import { type Document, type Element, textInside } from '../parse/tree.js';
import { Declared } from './cascade.js';
import { Holds, mediaHolds } from './conditions.js';
import { type Declarations, type Properties, readDeclarations } from './declarations.js';
import { ElementIndex } from './element-index.js';
import { budgetFor, unlessUnreadable } from './limits.js';
import { mayShow, shows } from './properties.js';
import type { Spend } from './relations.js';
import { rulesOf } from './sheet-cache.js';
import { SheetDialect } from './sheet-dialect.js';
import type { Layer, SheetRule } from './sheet-rules.js';
import type { SheetSelector } from './sheet-selectors.js';

/** One selector of a rule that could match, and sets something that we read. */
interface LiveRule {
  selector: SheetSelector;
  declarations: Declarations;
  layer: Layer;
  holds: Holds;
}

/** What applies to each element, by the element's index. */
export type SheetMatches = (Declared | undefined)[];

/** Among fewer rules, finding those that are overridden takes longer than matching them. */
const FEW_RULES = 128;
/** Parsing a character of a selector takes about as long as this many steps of matching. */
const STEPS_PER_CHARACTER = 2;

/** Null for an element that is no stylesheet, or one for another medium. */
function cssOf(element: Element): string | null {
  const { name, attributes } = element;
  if (name !== 'style' || (attributes.get('type')?.toLowerCase() || 'text/css') !== 'text/css') return null;
  const media = attributes.get('media') ?? '';
  const holds = mediaHolds(media);
  if (holds === Holds.Never) return null;
  return normalizeRawText(holds === Holds.Always ? textInside(element) : `@media ${media}{${textInside(element)}`);
}

function liveRules(rules: SheetRule[], index: ElementIndex, properties: Properties, spend: Spend): LiveRule[] {
  const live: LiveRule[] = [];
  for (const rule of rules) {
    const { selectors, layer, holds } = rule;
    spend(selectors.source.length);
    if (rule.declarations?.length === 0 || !selectors.mayMatch(index)) continue;
    rule.declarations ??= readDeclarations(rule.css, properties);
    const { declarations } = rule;
    if (declarations.length === 0) continue;
    spend(selectors.source.length * STEPS_PER_CHARACTER);
    for (const selector of selectors.read()) live.push({ selector, declarations, layer, holds });
  }
  return live;
}

/** A rule that is in doubt can show text, but never hide it. */
function withoutDoubtfulHiding(rules: LiveRule[]): LiveRule[] {
  // What a desktop merely hides is still read on a phone. It goes only where the desktop shows something in its place.
  const swaps = rules.some(({ holds, declarations }) => holds === Holds.OnDesktop && declarations.some(shows));
  const certain = swaps ? Holds.OnDesktop : Holds.Always;
  return rules.map((rule) =>
    rule.holds >= certain ? rule : { ...rule, declarations: rule.declarations.filter(mayShow) },
  );
}

/** A thread or a digest repeats one stylesheet for each message, and only its last copy can win. */
function withoutOverridden(rules: LiveRule[]): LiveRule[] {
  const setLater = new Set<string>();
  const setsMore = ({ selector, layer, declarations }: LiveRule): boolean => {
    const before = setLater.size;
    for (const { key, isImportant } of declarations)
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
    sorted.map((rule) => ({
      ...rule,
      declarations: rule.declarations.filter(({ isImportant }) => isImportant === important),
    }));
  return [
    ...half(false).sort((a, b) => a.layer.rank - b.layer.rank),
    ...half(true).sort((a, b) => b.layer.rank - a.layer.rank),
  ];
}

/** The `style` elements of the document and of each shadow root, by the element that their rules hold inside. */
function sheetsByScope({ root, metadata, shadowHosts }: Document): Map<Element, string[]> {
  const scopes = new Map<Element, string[]>();
  for (const element of shadowHosts === null ? metadata : [...metadata, ...shadowHosts.keys()]) {
    const css = cssOf(element);
    if (css === null) continue;
    const scope = shadowHosts?.get(element) ?? root;
    if (!scopes.has(scope)) scopes.set(scope, []);
    scopes.get(scope)?.push(css);
  }
  return scopes;
}

function matchRules(rules: LiveRule[], index: ElementIndex, spend: Spend, matches: SheetMatches): void {
  const nothing = new Declared([], null);
  const { compiler } = new SheetDialect(index, spend);
  for (const { selector, declarations } of fromWeakest(rules.length > FEW_RULES ? withoutOverridden(rules) : rules)) {
    const { source, tokens } = selector;
    if (declarations.length === 0) continue;
    const candidates = tokens === null ? index.withKey(source) : index.candidatesFor(tokens);
    if (candidates.length === 0) continue;
    spend(candidates.length);
    const test = tokens === null ? undefined : unlessUnreadable(() => compiler.compile(tokens));
    if (test === null) continue;
    for (const { element } of candidates) {
      if (test === undefined || test(element))
        matches[element.index] = (matches[element.index] ?? nothing).under(declarations);
    }
  }
}

export function matchStylesheets(
  document: Document,
  properties: Properties,
  spend: Spend = budgetFor(document.html.length),
): SheetMatches {
  const { root, shadowHosts, isQuirks } = document;
  const matches: SheetMatches = new Array(document.elementCount);
  for (const [scope, sheets] of sheetsByScope(document)) {
    const written = rulesOf(sheets, properties, spend);
    if (written.length === 0) continue;
    const isInScope = shadowHosts && ((element: Element): boolean => (shadowHosts.get(element) ?? root) === scope);
    const index = new ElementIndex(scope, isInScope, isQuirks, spend);
    matchRules(withoutDoubtfulHiding(liveRules(written, index, properties, spend)), index, spend, matches);
  }
  return matches;
}
