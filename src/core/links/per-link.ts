import type { Attributes } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import { remembered } from '../text/memoize.js';

/**
 * Gives all the parts of one link the same value. The parser splits a link that is left open, as in `<p><a>one<p>two`,
 * into any number of elements, and each would otherwise repeat its URL.
 */
export class PerLink<Value> {
  private splitLinks: Map<Attributes, Value> | null = null;

  /** `make` is called for the first part alone. */
  of({ attributes }: Element, make: () => Value): Value {
    if (!attributes.isShared) return make();
    this.splitLinks ??= new Map();
    return remembered(this.splitLinks, attributes, make);
  }
}
