// Matches all rules in one pass down the tree. A rule's later steps are only tried inside a match of its earlier ones,
// and a step only on elements that have its key, so many rules and many elements do not multiply.
import type { Attributes } from '../parse/attributes.js';
import type { Document, Element, Node } from '../parse/tree.js';
import { type CssRule, readRules, type Step } from './css-rules.js';
import { cascade, type Declarations } from './declarations.js';

/** A step, shared by all rules that begin alike. */
class Branch {
  readonly next = new Map<string, Branch>();
  /** Of the rules that end here: their declarations, and the rank of the last to set each. */
  readonly rules: { rank: number; declarations: Declarations }[] = [];
  /** The open elements that match it, outermost first. */
  readonly matches: Element[] = [];
  /** The key it is looked up by. */
  key = '*';

  constructor(
    readonly step: Step,
    readonly previous: Branch | null,
  ) {}
}

function setProperties({ normal, important }: Declarations): string {
  return `${Object.keys(normal)}!${Object.keys(important)}`;
}

function buildBranches(rules: CssRule[]): Branch {
  const trunk = new Branch({ keys: [], isChild: false }, null);
  const uses = new Map<string, number>();
  for (const key of rules.flatMap(({ steps }) => steps.flatMap((step) => step.keys))) {
    uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  const rarer = (a: string, b: string): string => ((uses.get(b) as number) <= (uses.get(a) as number) ? b : a);
  for (const [rank, { steps, declarations }] of rules.entries()) {
    let branch = trunk;
    for (const step of steps) {
      const id = `${step.isChild} ${step.keys.join(' ')}`;
      const next = branch.next.get(id) ?? new Branch(step, branch);
      if (step.keys.length > 0) next.key = step.keys.reduce(rarer);
      branch.next.set(id, next);
      branch = next;
    }
    // A repeated rule replaces the one that it overrides.
    const repeated = branch.rules.findIndex((rule) => setProperties(rule.declarations) === setProperties(declarations));
    if (repeated !== -1) branch.rules.splice(repeated, 1);
    branch.rules.push({ rank, declarations });
  }
  return trunk;
}

const NOTHING: readonly never[] = [];

class Matcher {
  readonly results = new Map<Element, Declarations>();
  private readonly waiting = new Map<string, Set<Branch>>();
  private readonly matchedByOpenElements: (readonly Branch[])[] = [];
  private readonly sharedKeys = new Map<Attributes, Set<string>>();

  constructor(
    trunk: Branch,
    private readonly knownKeys: Set<string>,
  ) {
    this.activate(trunk);
  }

  enter(element: Element): void {
    const keys = this.keysOf(element);
    const matched: Branch[] = [];
    for (const key of ['*', element.name, ...keys]) {
      for (const branch of this.waiting.get(key) ?? NOTHING) {
        const { step, previous } = branch;
        if (step.isChild && previous?.matches.at(-1) !== element.parent) continue;
        if (step.keys.every((wanted) => wanted === element.name || keys.has(wanted))) matched.push(branch);
      }
    }
    this.matchedByOpenElements.push(matched);
    if (matched.length === 0) return;
    for (const branch of matched) if (branch.matches.push(element) === 1) this.activate(branch);
    const rules = matched.flatMap((branch) => branch.rules).sort((a, b) => a.rank - b.rank);
    if (rules.length === 0) return;
    this.results.set(element, {
      normal: cascade(rules.map(({ declarations }) => ({ normal: declarations.normal, important: {} }))),
      important: cascade(rules.map(({ declarations }) => ({ normal: declarations.important, important: {} }))),
    });
  }

  leave(): void {
    for (const branch of this.matchedByOpenElements.pop() ?? NOTHING) {
      branch.matches.pop();
      if (branch.matches.length === 0)
        for (const next of branch.next.values()) this.waiting.get(next.key)?.delete(next);
    }
  }

  private activate(branch: Branch): void {
    for (const next of branch.next.values()) {
      this.waiting.set(next.key, (this.waiting.get(next.key) ?? new Set<Branch>()).add(next));
    }
  }

  /** The element's classes and id, as far as any rule names them. */
  private keysOf({ attributes }: Element): Set<string> {
    let keys = attributes.isShared ? this.sharedKeys.get(attributes) : undefined;
    if (keys !== undefined) return keys;
    const classes = attributes.get('class')?.split(/[\t\n\f\r ]+/) ?? NOTHING;
    const all = [...classes.map((name) => `.${name}`), `#${attributes.get('id') ?? ''}`];
    keys = new Set(all.filter((key) => this.knownKeys.has(key)));
    if (attributes.isShared) this.sharedKeys.set(attributes, keys);
    return keys;
  }
}

/** What the document's `<style>` elements declare for each element that they match. */
export function matchStylesheets({ root, metadata }: Document): Map<Element, Declarations> {
  const rules = readRules(metadata);
  if (rules.length === 0) return new Map();
  const knownKeys = new Set(rules.flatMap(({ steps }) => steps.flatMap((step) => step.keys)));
  const matcher = new Matcher(buildBranches(rules), knownKeys);
  let parent = root;
  let node: Node | null = root.first;
  while (node !== null || parent !== root) {
    if (node === null) {
      matcher.leave();
      node = parent.next;
      parent = parent.parent as Element;
    } else if (node.isElement) {
      matcher.enter(node);
      parent = node;
      node = node.first;
    } else {
      node = node.next;
    }
  }
  return matcher.results;
}
