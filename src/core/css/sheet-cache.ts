// Reads stylesheets into rules that know of no document, and keeps the latest. A sender uses one template for many
// messages, and a site one stylesheet for many pages.
import { normalizeNewlines } from '../parse/raw-text.js';
import { detach } from '../text/char.js';
import { DeclarationList } from './cascade.js';
import { bearsOn, type Properties } from './declarations.js';
import { checkLimit } from './limits.js';
import type { Spend } from './relations.js';
import { eachRule, type RuleBlock } from './sheet-rules.js';
import { SheetSelector } from './sheet-selectors.js';
import { Concern } from './style.js';

/** A rule that may set a property that we read. */
export interface SheetRule {
  selectors: SheetSelector[];
  list: DeclarationList;
  block: RuleBlock;
}

interface ReadSheets {
  texts: string[];
  properties: Properties;
  rules: SheetRule[];
  /** What the reading cost. Each document pays that again, so that its result never depends on those before it. */
  steps: number;
}

/** Besides one for each character of its selectors. */
const STEPS_PER_RULE = 12;
const MOST_SEEN = 256;
const MOST_CHARACTERS_KEPT = 1 << 19;
const OPENING_LENGTH = 32;

/**
 * By their length and opening, since a map would read a whole text to find it. Null for those that were seen only once:
 * to keep rules that are never used again costs the garbage collector a twentieth of an email's time.
 */
const seen = new Map<string, ReadSheets | null>();
let charactersKept = 0;

function read(texts: string[], properties: Properties, spend: Spend): ReadSheets {
  const rules: SheetRule[] = [];
  let steps = 0;
  function spendAndNote(more: number): void {
    steps += more;
    checkLimit('reading', steps);
    spend(more);
  }
  eachRule(texts.map(normalizeNewlines), spendAndNote, (source, css, block) => {
    spendAndNote(source.length);
    if (!bearsOn(css, Concern.All, properties)) return;
    spendAndNote(STEPS_PER_RULE);
    let last = new SheetSelector(source, 0);
    const selectors = [last];
    while (last.end < source.length) {
      last = new SheetSelector(source, last.end + 1);
      selectors.push(last);
    }
    rules.push({ selectors, list: new DeclarationList(css, properties), block });
  });
  return { texts, properties, rules, steps };
}

function remember(key: string, sheets: ReadSheets | null, length: number): void {
  charactersKept += length;
  if (seen.size === MOST_SEEN || charactersKept > MOST_CHARACTERS_KEPT) {
    seen.clear();
    charactersKept = length;
  }
  seen.set(detach(key), sheets);
}

/** The rules of the sheets of one document or shadow root, in source order. */
export function rulesOf(texts: string[], properties: Properties, spend: Spend): readonly SheetRule[] {
  const length = texts.reduce((sum, css) => sum + css.length + '<style>'.length, 0);
  const key = `${length} ${texts[0]?.slice(0, OPENING_LENGTH)}`;
  const known = seen.get(key);
  if (known?.properties === properties && known.texts.every((css, index) => css === texts[index])) {
    spend(known.steps);
    return known.rules;
  }
  if (known === undefined || length > MOST_CHARACTERS_KEPT) {
    remember(key, null, 0);
    return read(texts, properties, spend).rules;
  }
  // The rules are slices of these copies, so they keep no page alive.
  const fresh = read(texts.map(detach), properties, spend);
  remember(key, fresh, length);
  return fresh.rules;
}
