import type { Element } from '../parse/tree.js';

const NONE: readonly Element[] = [];
const NAMING_ATTRIBUTES = ['name', 'property', 'itemprop'];

/** A page's `meta` elements by lower-case name. Pages mix up `name` and `property`, so both count. */
export class MetaTags {
  private readonly byName = new Map<string, Element[]>();

  constructor(elements: readonly Element[]) {
    for (const element of elements) {
      if (element.name !== 'meta') continue;
      for (const attribute of NAMING_ATTRIBUTES) {
        const name = element.attributes.get(attribute)?.toLowerCase();
        if (name === undefined) continue;
        const known = this.byName.get(name);
        if (known === undefined) this.byName.set(name, [element]);
        else if (known.at(-1) !== element) known.push(element);
      }
    }
  }

  /** The contents of every tag with this name. */
  all(name: string): string[] {
    return (this.byName.get(name) ?? NONE).map(({ attributes }) => attributes.get('content') ?? '');
  }

  /** The first content that `read` accepts, from names in order of trust. */
  first<Value>(names: readonly string[], read: (content: string) => Value | null): Value | null {
    for (const name of names) {
      for (const { attributes } of this.byName.get(name) ?? NONE) {
        const value = read(attributes.get('content') ?? '');
        if (value !== null) return value;
      }
    }
    return null;
  }
}
