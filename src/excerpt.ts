import { layOut } from './layout/builder.js';
import { textWithout } from './layout/layout.js';
import { loadPage } from './load-page.js';
import { oneOf, optionReader } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import { LEAD_ROLES, leadStart } from './outline/lead.js';
import { Role } from './style/box.js';
import { firstSentences, LONGEST_AMOUNT, opening } from './text/opening.js';
import { onOneLine } from './text/shorten.js';
import type { ExcerptOptions } from './text/types.js';
import { limitsOf, TRUNCATE_RULES } from './truncate.js';

const readExcerptOptions = optionReader<ExcerptOptions>({
  ...TEXT_RULES,
  ...TRUNCATE_RULES,
  images: oneOf('none', 'alt'),
  lead: oneOf(false, true),
});

/** Enough of the start of the text, on one line, to cut `length` characters from. */
function openingLine(text: string, length: number): string {
  const wanted = length + LONGEST_AMOUNT;
  for (let end = 2 * wanted; ; end *= 2) {
    const line = onOneLine(text.slice(0, end));
    if (line.length > wanted || end >= text.length) return line;
  }
}

/** The start of the text on one line, cut at a word, for a preview or a search result. */
export function excerpt(html: string, options?: ExcerptOptions): string {
  const settings = readExcerptOptions(options);
  const roles = Role.NoteMarker | (settings.lead ? LEAD_ROLES : Role.None);
  const layout = layOut(loadPage(html, settings), settings, { roles });
  const range = { start: settings.lead ? leadStart(layout) : 0, end: layout.text.length };
  const markers = layout.spans.filter((span) => span.is(Role.NoteMarker));
  const text = textWithout(layout.text, range, markers);
  const limits = limitsOf(settings, options);
  return opening(openingLine(firstSentences(text, settings.sentences), limits.length), limits);
}
