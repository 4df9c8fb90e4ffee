import type { Attributes } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import { declarationPattern, eachDeclaration } from './declarations.js';

const ANY_DECLARATION = /* @__PURE__ */ declarationPattern('[\\w-]+');

/** The last value of every property, by its name. */
function readValues(css: string): Map<string, string> {
  const values = new Map<string, string>();
  eachDeclaration(css, ANY_DECLARATION, (name, value) => values.set(name, value));
  return values;
}

/** Many descendants can ask about one long style. */
const valuesByTag = new WeakMap<Attributes, Map<string, string>>();

/** The value of any property in the element's own `style`, in lower case. For what `Style` has no field. */
export function inlineValue({ attributes }: Element, property: string): string | undefined {
  if (!attributes.has('style')) return undefined;
  let values = valuesByTag.get(attributes);
  if (values === undefined) {
    values = readValues(attributes.get('style') as string);
    valuesByTag.set(attributes, values);
  }
  return values.get(property);
}
