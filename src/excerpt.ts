import { loadPage } from './load-page.js';
import { checkString, oneOf, optionReader } from './options/check.js';
import { TEXT_RULES, TRUNCATE_RULES } from './options/rules.js';
import type { ExcerptOptions, Settings, TruncateOptions } from './options/types.js';
import { onOneLine, shorten, WORD_CONTEXT } from './text/shorten.js';
import { type Page, walk } from './walk/walk.js';
import { LeadWriter } from './write/lead-writer.js';
import { plainText } from './write/plain-text.js';

export const readExcerptOptions = optionReader<ExcerptOptions>({
  ...TEXT_RULES,
  ...TRUNCATE_RULES,
  images: oneOf('none', 'alt'),
  lead: oneOf(false, true),
});
const readTruncateOptions = optionReader(TRUNCATE_RULES);

function textFromLead(page: Page, settings: Settings<ExcerptOptions>): string {
  const writer = new LeadWriter(page, settings);
  walk(page, writer);
  return writer.textFromLead();
}

/** Enough of the start of the text, on one line, to cut `length` characters from. */
function openingLine(text: string, length: number): string {
  const wanted = length + WORD_CONTEXT;
  for (let end = 2 * wanted; ; end *= 2) {
    const line = onOneLine(text.slice(0, end));
    if (line.length > wanted || end >= text.length) return line;
  }
}

/** The start of the text on one line, cut at a word, for a preview or a search result. */
export function excerpt(html: string, options?: ExcerptOptions): string {
  const settings = readExcerptOptions(options);
  const page = loadPage(html, settings);
  const text = settings.lead ? textFromLead(page, settings) : plainText(page, settings);
  return shorten(openingLine(text, settings.length), settings.length, settings.ellipsis);
}

/** Shortens plain text to at most `length`, ellipsis included. Cuts between words, and never inside a grapheme. */
export function truncate(text: string, options?: TruncateOptions): string {
  checkString(text);
  const { length, ellipsis } = readTruncateOptions(options);
  return shorten(text, length, ellipsis);
}
