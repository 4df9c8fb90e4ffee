import { decodeHTML } from 'entities/decode';
import { type Element, textInside } from '../../core/parse/tree.js';

const JSON_LD_TYPE = /^\s*application\/ld\+json\s*(?:;|$)/i;
/** `JSON.stringify` and `structuredClone` recurse, so a deeper value could not be stored or leave a worker. */
const DEEPEST_NESTING = 200;

function isObjectOrList(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function nestsWithin(value: unknown, depth: number): boolean {
  return !isObjectOrList(value) || (depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1)));
}

/** The source of each JSON-LD script among the elements. */
export function jsonLdSources(elements: readonly Element[]): string[] {
  const scripts = elements.filter(({ name, first }) => name === 'script' && first !== null);
  return scripts.filter(({ attributes }) => JSON_LD_TYPE.test(attributes.get('type') ?? '')).map(textInside);
}

/** Null for a source that is not an object or a list in JSON. */
export function parseJsonLd(source: string): object | null {
  try {
    const value: unknown = JSON.parse(source.trim());
    return isObjectOrList(value) ? value : null;
  } catch {
    return null;
  }
}

/**
 * Undoes what templates do to JSON: escaping as HTML, a CDATA section or a comment around it, raw line breaks in
 * strings, and commas after a last item.
 */
export function mended(source: string): string {
  const json = (source.includes('"') ? source : decodeHTML(source)).replace('<![CDATA[', '').replace(']]>', '');
  const end = Math.max(json.lastIndexOf('}'), json.lastIndexOf(']')) + 1;
  return json.slice(json.search(/[{[]/), end).replace(/[\t\n\r]+|,(?=\s*[}\]])/g, ' ');
}

export function jsonLdOf(elements: readonly Element[]): unknown[] {
  return jsonLdSources(elements)
    .map(parseJsonLd)
    .filter((value) => value !== null && nestsWithin(value, DEEPEST_NESTING));
}
