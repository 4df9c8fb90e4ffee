import { loadPage } from './load-page.js';
import { optionReader } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { TextOptions, TextSettings } from './options/types.js';
import { type Page, walk } from './walk/walk.js';
import { PlainWriter } from './write/plain-writer.js';
import { StringSink } from './write/sink.js';

export const readTextOptions = optionReader(TEXT_RULES);

export function plainText(page: Page, settings: TextSettings): string {
  const sink = new StringSink();
  walk(page, new PlainWriter(sink, page, settings));
  return sink.toString();
}

/**
 * The text that a reader sees: blocks apart, entities decoded, and no scripts, styles or hidden content.
 * The result is not sanitised. Escape it wherever it is inserted next.
 */
export function toText(html: string, options?: TextOptions): string {
  const settings = readTextOptions(options);
  return plainText(loadPage(html, settings), settings);
}
