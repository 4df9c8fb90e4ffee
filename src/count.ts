import { COUNT_TEXT_RULES } from './count-text.js';
import { layOut } from './layout/builder.js';
import { loadPage } from './load-page.js';
import { optionReader } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { Settings } from './options/types.js';
import { type Counts, tally } from './text/tally.js';
import type { CountOptions } from './text/types.js';
import type { Page } from './walk/walk.js';

export { COUNT_TEXT_RULES, countText } from './count-text.js';

const readCountOptions = optionReader<CountOptions>({ ...TEXT_RULES, ...COUNT_TEXT_RULES });

/** `images` is the option as the caller gave it: alt text is counted only when it was asked for. */
export function countPage(page: Page, settings: Settings<CountOptions>, images: CountOptions['images']): Counts {
  const { text, breaks } = layOut(
    page,
    { ...settings, images: images ?? 'none', cellSeparator: '\t' },
    { breaks: true },
  );
  const counts = tally(text, settings.wordsPerMinute);
  // To a word processor, the ends of lines and cells are no characters.
  for (const { start, end } of breaks) counts.characters -= end - start;
  return counts;
}

/** Counts the words, characters and paragraphs that a reader of the HTML sees. */
export function count(html: string, options?: CountOptions): Counts {
  const settings = readCountOptions(options);
  return countPage(loadPage(html, settings), settings, options?.images);
}
