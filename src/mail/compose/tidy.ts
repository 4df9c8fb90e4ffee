// Changes to a layout's text before it is read into lines. None changes its length, so the spans over it stay right.

import type { Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { CharKind, CLASSES } from '../../core/text/characters.js';
import { lazyPattern } from '../../core/text/memoize.js';
import { PAGE_WIDTH, runsOf } from './line.js';
import { CELL_BREAK, type Phrase } from './phrases.js';
import type { EmailSettings } from './types.js';

/** Stands in the place of each character that is left out. A layout removes control characters, so it can only be ours. */
export const OMITTED = '\0';
const ZERO_WIDTHS = lazyPattern(`[${CLASSES[CharKind.ZeroWidth]}]`, 'g');
/** Letters that join, or that are written without spaces, and need these characters to be spelt right. */
const NEEDS_JOINERS = lazyPattern(
  String.raw`(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}])[\p{L}\p{M}]`,
);
const STARTS_WITH_EMOJI = lazyPattern(String.raw`^\p{Extended_Pictographic}`);
const STARTS_WITH_MARK = lazyPattern(String.raw`^(?!\u034f)\p{M}`);
const RIGHT_TO_LEFT = lazyPattern(String.raw`[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]`);
const JOINER = '\u200d';
const DIRECTION_MARKS = '\u200e\u200f';

/** Senders put them into numbers and addresses so that phones make no links, which spoils copying and searching. */
function omitZeroWidths(text: string): string {
  let hasRightToLeft: boolean | undefined;
  return text.replace(ZERO_WIDTHS(), (character, index: number) => {
    if (DIRECTION_MARKS.includes(character)) {
      hasRightToLeft ??= RIGHT_TO_LEFT().test(text);
      return hasRightToLeft ? character : OMITTED;
    }
    const after = text.slice(index + 1, index + 3);
    const spells =
      NEEDS_JOINERS().test(text.slice(Math.max(index - 2, 0), index + 3)) ||
      STARTS_WITH_MARK().test(after) ||
      (character === JOINER && STARTS_WITH_EMOJI().test(after));
    return spells ? character : OMITTED;
  });
}

/** An account number in groups of four is shorter than this. */
const LONGEST_UNBROKEN = 42;
/** From the first no-break space on, which is quicker to find. The group is the word before it. */
const JOINED_WORDS = /\u00a0(?<=([^ \n\v]*)\u00a0)[^ \n\v]*/g;

/** Editors such as Quill write every space as a no-break space. Nobody means a whole sentence to stay together. */
function loosenSentences(text: string, wrap: number | false): string {
  const longest = Math.min(LONGEST_UNBROKEN, wrap || LONGEST_UNBROKEN);
  return text.replace(JOINED_WORDS, (rest, { length }) =>
    length + rest.length > longest ? rest.replaceAll('\u00a0', ' ') : rest,
  );
}

export const BETWEEN_LINKS = /^[ \u00a0]?(?:[|•·/–—-][ \u00a0]?)?$/;

/** Gives a line to each link in a long line of links. Wrapping would put each URL ahead of the wrong words. */
function breakMenus(text: string, spans: readonly Span[]): string {
  const links = spans.filter((span) => span.is(Role.Link | Role.Url));
  const isBreak = (index: number): boolean => `\n${CELL_BREAK}`.includes(text.charAt(index));
  let result = '';
  for (const run of runsOf(links, (last, next) => BETWEEN_LINKS.test(text.slice(last.end, next.start)))) {
    const [{ start }, { end }] = [run[0], run.at(-1)] as [Span, Span];
    if (end - start <= PAGE_WIDTH || !isBreak(start - 1) || !isBreak(end)) continue;
    for (const [index, span] of run.entries()) {
      const gap = (run[index + 1]?.start ?? 0) - span.end;
      // A mere space may lie between two parts of one link.
      if (gap > (span.is(Role.Url) ? 0 : 1))
        result += text.slice(result.length, span.end) + '\n'.padStart(gap, OMITTED);
    }
  }
  return result + text.slice(result.length);
}

/** What is left out takes the spaces with it that would otherwise meet, or start or end a line. */
const WITH_SPARE_SPACES = /\0(?<![^ \n\v]\0)[\0 ]*| \0[\0 ]*(?![^\n\v])/g;

function shorten(text: string, phrases: readonly Phrase[]): string {
  let result = '';
  for (const { keptEnd, end } of phrases)
    if (keptEnd < end) result += text.slice(result.length, keptEnd) + OMITTED.repeat(end - keptEnd);
  return result === ''
    ? text
    : (result + text.slice(result.length)).replace(WITH_SPARE_SPACES, ({ length }) => OMITTED.repeat(length));
}

/** `spans` are those of the links and URLs that have text. */
export function tidy(text: string, spans: Span[], phrases: Phrase[], settings: EmailSettings): string {
  const shown = omitZeroWidths(shorten(breakMenus(text, spans), phrases));
  return settings.nbsp === 'space' ? loosenSentences(shown, settings.wrap) : shown;
}
