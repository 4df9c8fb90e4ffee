import type { Element } from '../parse/tree.js';

/** The parts of a document that the `root` option selects. */
export class Roots {
  private readonly matches: Set<Element>;
  private readonly ancestors = new Set<Element>();

  constructor(matches: Element[]) {
    this.matches = new Set(matches);
    for (const match of matches) {
      for (let above = match.parent; above !== null && !this.ancestors.has(above); above = above.parent) {
        this.ancestors.add(above);
      }
    }
  }

  has(element: Element): boolean {
    return this.matches.has(element);
  }

  liesIn(element: Element): boolean {
    return this.ancestors.has(element);
  }
}
