// Matches all rules in one pass down the tree. A rule's later steps are tried only inside a match of its earlier ones.
import type { Attributes } from '../parse/attributes.js';
import type { Document, Element, Node } from '../parse/tree.js';
import { sheetsOf } from './css-rules.js';
import type { Declarations } from './declarations.js';
import { ruleTreeFor } from './rule-cache.js';
import { ANY_ELEMENT, type Branch, type RankedRule, type RuleTree } from './rule-tree.js';

export interface SheetMatches {
  /** The declarations that apply to the element, from weakest to strongest. Undefined if there are none. */
  get(element: Element): readonly Declarations[] | undefined;
}

const MENTIONS_ID = /id\s*=/i;
const CLASS_NAME = /[^\t\n\f\r ]+/g;
const NOTHING: readonly never[] = [];

class Matcher {
  readonly matches = new Map<Element, Declarations[]>();
  /** The branches that may go on here, each with the open elements that match it. */
  private readonly open = new Map<Branch, Element[]>();
  private readonly openedByElements: (readonly Branch[])[] = [];
  private readonly sharedKeys = new Map<Attributes, string[]>();

  constructor(private readonly tree: RuleTree) {
    this.open.set(tree.trunk, []);
  }

  enter(element: Element): void {
    const keys = this.keysOf(element);
    const matched = keys.length === 0 ? NOTHING : this.branchesMatching(element, keys);
    this.openedByElements.push(matched);
    if (matched.length === 0) return;
    const rules: RankedRule[] = [];
    for (const branch of matched) {
      rules.push(...branch.rules.values());
      const elements = this.open.get(branch);
      if (elements !== undefined) elements.push(element);
      else if (branch.next.size > 0) this.open.set(branch, [element]);
    }
    const ranked = rules.sort((a, b) => a.rank - b.rank).map(({ declarations }) => declarations);
    if (ranked.length > 0) this.matches.set(element, ranked);
  }

  leave(): void {
    for (const branch of this.openedByElements.pop() as readonly Branch[]) {
      const elements = this.open.get(branch);
      elements?.pop();
      if (elements?.length === 0) this.open.delete(branch);
    }
  }

  private branchesMatching(element: Element, keys: string[]): Branch[] {
    const matched: Branch[] = [];
    const has = new Set(keys);
    for (const key of has) {
      for (const [{ next }, elements] of this.open) {
        for (const branch of next.get(key) ?? NOTHING) {
          if (branch.step.isChild && elements.at(-1) !== element.parent) continue;
          if (branch.step.keys.every((wanted) => has.has(wanted))) matched.push(branch);
        }
        // The trunk comes first.
        if (!this.tree.innerKeys.has(key)) break;
      }
    }
    return matched;
  }

  /** The element's tag, classes and id, as far as any rule names them. */
  private keysOf({ name, attributes }: Element): string[] {
    let keys = attributes.isShared ? this.sharedKeys.get(attributes) : undefined;
    if (keys !== undefined) return keys;
    const { tree } = this;
    keys = tree.namesAnyElement ? [ANY_ELEMENT] : [];
    if (tree.keys.has(name)) keys.push(name);
    if (tree.names !== null && attributes.mayMention(tree.names)) {
      const classes = attributes.get('class')?.match(CLASS_NAME) ?? NOTHING;
      const id = attributes.mayMention(MENTIONS_ID) ? attributes.get('id') : undefined;
      for (const className of classes) if (tree.keys.has(`.${className}`)) keys.push(`.${className}`);
      if (id !== undefined && tree.keys.has(`#${id}`)) keys.push(`#${id}`);
    }
    if (attributes.isShared) this.sharedKeys.set(attributes, keys);
    return keys;
  }
}

/** What the document's `<style>` elements say. Null if they say nothing. */
export function matchStylesheets(document: Document): SheetMatches | null {
  const sheets = sheetsOf(document);
  const tree = sheets.length === 0 ? null : ruleTreeFor(sheets);
  if (tree === null || tree.trunk.next.size === 0) return null;
  const matcher = new Matcher(tree);
  let parent = document.root;
  let node: Node | null = parent.first;
  while (node !== null || parent !== document.root) {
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
  return matcher.matches.size === 0 ? null : matcher.matches;
}
