// The value of any property as it is written, for the few elements of which more is asked than a `Style` holds.
import type { Attributes } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import { remembered } from '../text/memoize.js';
import { declarationPattern, eachDeclaration } from './declarations.js';
import { sizeInFont } from './lengths.js';

/** The winning declaration of each property. `font` counts as `font-size` too. */
export type WrittenValues = Map<string, { value: string; isImportant: boolean }>;

const ANY_DECLARATION = /* @__PURE__ */ declarationPattern('[\\w-]+');

export function readValues(css: string): WrittenValues {
  const values: WrittenValues = new Map();
  function set(name: string, value: string, isImportant: boolean): void {
    if (isImportant || !values.get(name)?.isImportant) values.set(name, { value, isImportant });
    if (name === 'font') set('font-size', sizeInFont(value), isImportant);
  }
  eachDeclaration(css, ANY_DECLARATION, set);
  return values;
}

/** Many descendants can ask about one long style. */
const valuesByTag = new WeakMap<Attributes, WrittenValues>();

/** The value in the element's own `style`, in lower case. */
export function inlineValue({ attributes }: Element, property: string): string | undefined {
  if (!attributes.has('style')) return undefined;
  return remembered(valuesByTag, attributes, () => readValues(attributes.get('style') as string)).get(property)?.value;
}
