import { unicodeEscape } from '../../core/text/char.js';
import type { Metadata } from '../../page/types.js';

/**
 * YAML forbids some of these or ends a line at them. The others would be markup to a renderer that knows no front
 * matter, and shows it as a heading.
 */
const UNSAFE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|<(?=\S)|(?<=\])[([]/g;

/** A JSON string is also one in YAML. */
function quoted(value: string): string {
  return JSON.stringify(value).replace(UNSAFE, unicodeEscape);
}

/** A YAML block of what is known. Empty if nothing is. */
export function frontMatterOf(metadata: Metadata, baseUrl: string): string {
  const { headline, authors, published, modified, description, lang, canonical } = metadata;
  const fields = { title: headline, authors, published, modified, description, lang, url: canonical ?? baseUrl };
  let yaml = '';
  for (const [name, value] of Object.entries(fields)) {
    if (value === null || value.length === 0) continue;
    const written = Array.isArray(value) ? value.map((item) => `\n  - ${quoted(item)}`).join('') : ` ${quoted(value)}`;
    yaml += `${name}:${written}\n`;
  }
  return yaml && `---\n${yaml}---`;
}
