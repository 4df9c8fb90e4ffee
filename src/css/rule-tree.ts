// Rules that begin alike share their first steps, and each step is filed under its rarest key.
// An element is then tried only against steps that it could match, however many rules there are.
import type { CssRule, Step } from './css-rules.js';
import type { Declarations } from './declarations.js';

export interface RankedRule {
  rank: number;
  declarations: Declarations;
}

export const ANY_ELEMENT = '*';

export class Branch {
  /** The steps that can follow, by key. */
  readonly next = new Map<string, Branch[]>();
  /** The rules that end here. */
  readonly rules: RankedRule[] = [];

  constructor(readonly step: Step) {}
}

export interface RuleTree {
  trunk: Branch;
  /** Every tag, `.class` and `#id` that a rule names, and how often. */
  keys: Map<string, number>;
  /** Matches the source of any tag that has one of those classes or ids. Null if there are none. */
  names: RegExp | null;
  namesAnyElement: boolean;
  /** The keys that steps after a rule's first are filed under. */
  innerKeys: Set<string>;
}

/** A pattern with more alternatives would be slower than reading the attributes. */
const MOST_NAMES = 24;

function namePattern(keys: string[]): RegExp | null {
  const names = keys.filter((key) => key[0] === '.' || key[0] === '#').map((key) => key.slice(1));
  if (names.length === 0) return null;
  const isSimple = names.length <= MOST_NAMES && names.every((name) => /^[\w-]{1,99}$/.test(name));
  return isSimple ? new RegExp([...names, '&#'].join('|')) : /class|id/i;
}

/** The rules come from weakest to strongest. */
export function buildRuleTree(rules: CssRule[]): RuleTree {
  const uses = new Map<string, number>();
  for (const { steps } of rules) {
    for (const { keys } of steps) for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  const rarer = (a: string, b: string): string => ((uses.get(b) as number) <= (uses.get(a) as number) ? b : a);
  const trunk = new Branch({ keys: [], isChild: false });
  const innerKeys = new Set<string>();
  const branches = new Map<string, { branch: Branch; id: number }>();
  for (const [rank, { steps, declarations }] of rules.entries()) {
    let current = { branch: trunk, id: -1 };
    for (const step of steps) {
      const path = `${current.id} ${step.isChild} ${step.keys.join(' ')}`;
      let next = branches.get(path);
      if (next === undefined) {
        next = { branch: new Branch(step), id: branches.size };
        branches.set(path, next);
        const key = step.keys.length === 0 ? ANY_ELEMENT : step.keys.reduce(rarer);
        const filed = current.branch.next.get(key) ?? [];
        if (current.branch !== trunk) innerKeys.add(key);
        filed.push(next.branch);
        current.branch.next.set(key, filed);
      }
      current = next;
    }
    current.branch.rules.push({ rank, declarations });
  }
  const namesAnyElement = rules.some(({ steps }) => steps.some(({ keys }) => keys.length === 0));
  return { trunk, keys: uses, names: namePattern([...uses.keys()]), namesAnyElement, innerKeys };
}
