import { layOut } from '../core/layout/builder.js';
import type { Page } from '../core/layout/walk.js';
import { optionReader } from '../core/options/check.js';
import { TEXT_RULES } from '../core/options/rules.js';
import type { Settings } from '../core/options/types.js';
import { type Counts, type Tally, tally } from '../core/text/tally.js';
import type { CountOptions } from '../core/text/types.js';
import { COUNT_TEXT_RULES } from './count-text.js';
import { loadPage } from './load-page.js';

const readCountOptions = optionReader<CountOptions>({ ...TEXT_RULES, ...COUNT_TEXT_RULES });

/** @internal `images` is the option as the caller gave it: alt text is counted only when it was asked for. */
export function tallyPage(page: Page, settings: Settings<CountOptions>, images: 'alt' | 'none' = 'none'): Tally {
  const { text, breaks } = layOut(page, { ...settings, images, cellSeparator: '\t' }, { breaks: true });
  const result = tally(text, settings);
  // To a word processor, the ends of lines and cells are no characters.
  for (const { start, end } of breaks) result.counts.characters -= end - start;
  return result;
}

/** @internal */
export function tallyHtml(html: string, options?: CountOptions): Tally {
  const settings = readCountOptions(options);
  return tallyPage(loadPage(html, settings), settings, options?.images);
}

/** Counts the words, characters and paragraphs that a reader of the HTML sees. */
export function count(html: string, options?: CountOptions): Counts {
  return tallyHtml(html, options).counts;
}
