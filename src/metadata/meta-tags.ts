import { maskOf } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import { attributeOf, firstOf } from './field-text.js';

const NONE: readonly Element[] = [];
const LONGEST_NAME = 60;
const MOST_MICRODATA = 500;
const ITEMPROP = maskOf('itemprop');
const FIELD_PROPERTY = /\b(?:author|date(?:Published|Modified|Created))\b/i;

function contentOf({ attributes }: Element): string {
  return attributes.get('content') ?? '';
}

/** A page's `meta` elements by lower-case name. Pages mix up `name` and `property`, so both count. */
export class MetaTags {
  private readonly byName = new Map<string, Element[]>();
  private readonly microdata: Element[] = [];

  constructor(elements: readonly Element[]) {
    for (const element of elements) {
      if (element.name !== 'meta') continue;
      const { attributes } = element;
      const name = attributes.get('name');
      const property = attributes.get('property');
      if (name !== undefined) this.add(name, element);
      if (property !== undefined && property !== name) this.add(property, element);
      if (attributes.mayHave(ITEMPROP) && this.microdata.length < MOST_MICRODATA) this.microdata.push(element);
    }
  }

  private add(name: string, element: Element): void {
    const key = name.toLowerCase();
    const known = this.byName.get(key);
    if (known === undefined) this.byName.set(key, [element]);
    else known.push(element);
  }

  /** Adds the microdata that `isOwn` accepts, as `itemprop:NAME`. */
  addMicrodata(isOwn: (element: Element) => boolean): void {
    for (const element of this.microdata) {
      const own = attributeOf(element, 'itemprop');
      const property = own === 'name' ? attributeOf(element.parent as Element, 'itemprop') : own;
      const name = FIELD_PROPERTY.exec(property)?.[0];
      if (name !== undefined && isOwn(element)) this.add(`itemprop:${name}`, element);
    }
  }

  /** The contents of every tag with this name. */
  all(name: string): string[] {
    return (this.byName.get(name) ?? NONE).map(contentOf);
  }

  /** The first content that `read` accepts, from names in order of trust. */
  first<Value>(names: readonly string[], read: (content: string) => Value | null): Value | null {
    for (const name of names) {
      const elements = this.byName.get(name);
      const value = elements === undefined ? null : firstOf(elements, (element) => read(contentOf(element)));
      if (value !== null) return value;
    }
    return null;
  }

  /** Each publishing system has names of its own for the same things. */
  namesLike(pattern: RegExp): string[] {
    const names: string[] = [];
    for (const name of this.byName.keys()) if (name.length <= LONGEST_NAME && pattern.test(name)) names.push(name);
    return names;
  }
}
