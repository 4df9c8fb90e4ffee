import type { Element } from '../parse/tree.js';

const NONE: readonly Element[] = [];

/** A page's `meta` elements by lower-case name. Pages mix up `name` and `property`, so both count. Microdata is `itemprop:NAME`. */
export class MetaTags {
  private readonly byName = new Map<string, Element[]>();

  constructor(elements: readonly Element[]) {
    for (const element of elements) {
      if (element.name !== 'meta') continue;
      const { attributes } = element;
      const [name, property] = [attributes.get('name'), attributes.get('property')];
      if (name !== undefined) this.add(name, element);
      if (property !== undefined && property !== name) this.add(property, element);
      const item = (name ?? property) === undefined ? attributes.get('itemprop') : undefined;
      if (item !== undefined) this.add(`itemprop:${item}`, element);
    }
  }

  private add(name: string, element: Element): void {
    const key = name.toLowerCase();
    const known = this.byName.get(key);
    if (known === undefined) this.byName.set(key, [element]);
    else known.push(element);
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
