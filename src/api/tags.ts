import { onOneLine } from '../core/text/shorten.js';
import { toText } from './to-text.js';

export * from '../helpers/tags/tags.js';

/** `toText` on one line. Like it, this is no sanitiser. */
export function stripTags(html: string): string {
  return onOneLine(toText(html));
}
