import { layOut } from '../core/layout/builder.js';
import { textWithout } from '../core/layout/layout.js';
import { oneOf, optionReader } from '../core/options/check.js';
import { TEXT_RULES } from '../core/options/rules.js';
import { Role } from '../core/style/box.js';
import { firstSentences, LONGEST_AMOUNT, opening } from '../core/text/opening.js';
import { onOneLine } from '../core/text/shorten.js';
import type { ExcerptOptions } from '../core/text/types.js';
import { LEAD_ROLES, leadStart } from '../page/outline/lead.js';
import { loadPage } from './load-page.js';
import { lengthLimit, TRUNCATE_RULES } from './truncate.js';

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
  const length = lengthLimit(options);
  return opening(openingLine(firstSentences(text, settings.sentences), length), length, settings);
}
