import { layOut } from './layout/builder.js';
import { loadPage } from './load-page.js';
import { optionReader } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { TextOptions } from './options/types.js';

export const readTextOptions = optionReader(TEXT_RULES);

/**
 * The text that a reader sees: blocks apart, entities decoded, and no scripts, styles or hidden content.
 * The result is not sanitised. Escape it wherever it is inserted next.
 */
export function toText(html: string, options?: TextOptions): string {
  const settings = readTextOptions(options);
  return layOut(loadPage(html, settings), settings).text;
}
