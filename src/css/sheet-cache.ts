// A server sends one template many times, so the rules of recent stylesheets are kept.
import { detach } from '../text/detach.js';
import type { Properties } from './declarations.js';
import type { Spend } from './relations.js';
import { readRules, type SheetRule } from './sheet-rules.js';

const MOST_SHEETS = 64;
/** In all, with nested rules spelled out. */
const MOST_CHARACTERS = 250_000;
/** A stylesheet's own are replaced, as CSS has it. */
const BETWEEN_SHEETS = '\0';

interface Known {
  css: string;
  properties: Properties;
  /** Null until the CSS comes again. To hold the rules of what comes only once would slow it down by a quarter. */
  rules: SheetRule[] | null;
  /** What it took to spell out nested rules. */
  steps: number;
}

/** Oldest first. A list, since long strings are quicker to compare than to hash. */
const recent: Known[] = [];

function forgetOldest(): void {
  let held = recent.reduce((sum, { css, steps }) => sum + css.length + steps, 0);
  while (held > MOST_CHARACTERS || recent.length > MOST_SHEETS) {
    const { css, steps } = recent.shift() as Known;
    held -= css.length + steps;
  }
}

/** Spends the same steps whether or not the rules are known, so that no result depends on earlier calls. */
export function rulesOf(sheets: string[], properties: Properties, spend: Spend): SheetRule[] {
  const css = sheets.join(BETWEEN_SHEETS);
  const known = recent.find((each) => each.css === css && each.properties === properties);
  if (known === undefined) {
    if (css.length <= MOST_CHARACTERS) recent.push({ css: detach(css), properties, rules: null, steps: 0 });
    forgetOldest();
    return readRules(sheets, spend);
  }
  if (known.rules === null) {
    let steps = 0;
    known.rules = readRules(known.css.split(BETWEEN_SHEETS), (more) => {
      steps += more;
      spend(more);
    });
    known.steps = steps;
    forgetOldest();
  } else {
    spend(known.steps);
  }
  return known.rules;
}
