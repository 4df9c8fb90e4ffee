// Every message from one template has the same stylesheets, and reading them takes as long as all the rest.
import { detach } from '../text/detach.js';
import { readRules, splitRules } from './css-rules.js';
import { buildRuleTree, type RuleTree } from './rule-tree.js';

const MOST_ENTRIES = 64;
const LONGEST_ENTRY = 1 << 16;

interface Entry {
  sheets: string[];
  tree: RuleTree;
}

/** Newest first. A list, since comparing lengths rules out most entries sooner than hashing the text would. */
const entries: Entry[] = [];

function entryFor(sheets: string[]): Entry {
  const known = entries.find(
    (entry) => entry.sheets.length === sheets.length && entry.sheets.every((css, index) => css === sheets[index]),
  );
  if (known !== undefined) return known;
  const copies = sheets.map(detach);
  const entry = { sheets: copies, tree: buildRuleTree(readRules(splitRules(copies))) };
  const length = copies.reduce((sum, css) => sum + css.length, 0);
  if (length <= LONGEST_ENTRY && entries.unshift(entry) > MOST_ENTRIES) entries.pop();
  return entry;
}

export function ruleTreeFor(sheets: string[]): RuleTree {
  return entryFor(sheets).tree;
}
