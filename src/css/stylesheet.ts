// What a document's `<style>` elements say about each of its elements. Nothing is kept from one document to the next.
import { type Document, type Element, textInside } from '../parse/tree.js';
import { isEveryScreen } from './conditions.js';
import type { Declarations } from './declarations.js';
import { budgetFor } from './limits.js';
import { addMatches, type Matches } from './matches.js';
import { PAGE_READERS } from './readers.js';
import type { Spend } from './relations.js';
import { readRules, type SheetRule } from './sheet-rules.js';
import { SheetSelectors } from './sheet-selectors.js';

export interface SheetMatches {
  /** The declarations that apply to the element, from weakest to strongest. Undefined if there are none. */
  get(element: Element): readonly Declarations[] | undefined;
}

/** Among fewer rules, finding those that are overridden takes longer than matching them. */
const FEW_RULES = 128;

function applies({ name, attributes }: Element): boolean {
  if (name !== 'style') return false;
  const type = attributes.get('type')?.toLowerCase() || 'text/css';
  return type === 'text/css' && isEveryScreen(attributes.get('media') ?? '');
}

/** A thread or a digest repeats one stylesheet for each message, and only its last copy can win. */
function withoutOverridden(rules: SheetRule[]): SheetRule[] {
  const setLater = new Set<string>();
  const setsMore = ({ selector, layer, declarations }: SheetRule): boolean => {
    const before = setLater.size;
    for (const key in declarations.normal) setLater.add(`${layer.rank} ${key} ${selector.source}`);
    for (const key in declarations.important) setLater.add(`${layer.rank} ${key}! ${selector.source}`);
    return setLater.size > before;
  };
  return rules.toReversed().filter(setsMore).reverse();
}

function fromWeakest(rules: SheetRule[]): SheetRule[] {
  const sorted = rules.sort((a, b) => a.selector.specificity - b.selector.specificity);
  if (sorted.every(({ layer }) => layer.rank === 0)) return sorted;
  // `!important` reverses the order of layers, so each rule's two halves are ranked apart.
  const normal = sorted.map((rule) => ({ ...rule, declarations: { ...rule.declarations, important: {} } }));
  const important = sorted.map((rule) => ({ ...rule, declarations: { ...rule.declarations, normal: {} } }));
  return [
    ...normal.sort((a, b) => a.layer.rank - b.layer.rank),
    ...important.sort((a, b) => b.layer.rank - a.layer.rank),
  ];
}

/** Null if they say nothing. */
export function matchStylesheets(
  document: Document,
  spend: Spend = budgetFor(document.html.length),
  readers = PAGE_READERS,
): SheetMatches | null {
  const sheets = document.metadata.filter(applies).map((element) => textInside(element) ?? '');
  if (sheets.length === 0) return null;
  const selectors = new SheetSelectors(document, spend, readers);
  const rules = readRules(sheets, selectors);
  const matches: Matches<Declarations> = new Map();
  for (const { selector, declarations } of fromWeakest(rules.length > FEW_RULES ? withoutOverridden(rules) : rules)) {
    const [candidates, test] = selectors.search(selector);
    addMatches(matches, candidates, test, declarations);
  }
  return matches.size === 0 ? null : matches;
}
