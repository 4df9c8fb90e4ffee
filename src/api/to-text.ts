import { layOut } from '../core/layout/builder.js';
import { readTextOptions } from '../core/options/rules.js';
import type { TextOptions } from '../core/options/types.js';
import { loadPage } from './load-page.js';

/**
 * The text that a reader sees: blocks apart, entities decoded, and no scripts, styles or hidden content.
 * The result is not sanitised. Escape it wherever it is inserted next.
 */
export function toText(html: string, options?: TextOptions): string {
  const settings = readTextOptions(options);
  return layOut(loadPage(html, settings), settings).text;
}
