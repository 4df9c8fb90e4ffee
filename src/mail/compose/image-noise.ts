// What pictures leave behind in text that is only noise where it stands: alt text that repeats its neighbour or
// names a kind of picture, and the bare URLs of linked pictures. No URL goes unless it is given elsewhere or is a logo's.

import { namedPicture } from '../../core/conventions/alt-text.js';
import type { Range, Span } from '../../core/layout/layout.js';
import type { TextSettings } from '../../core/options/types.js';
import { findInside } from '../../core/parse/nearby.js';
import type { Node } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { lazyPattern } from '../../core/text/memoize.js';
import { type Phrase, phrasesOf } from './phrases.js';

export interface ImageNoise {
  /** In order. */
  omitted: Range[];
  /** They would have opened the message, which inboxes show as its preview. */
  postponedUrls: string[];
}

/** A title can stand this many phrases from its picture, as when a row of pictures stands above a row of titles. */
const NEIGHBOURS = [1, -1, 2, -2, 3, 4, 5, 6];
const LONGEST_TWIN = 300;
/** A number keeps its sign, its marks and its unit, since "Save 20%" does not repeat "Save $20". */
const NOT_WORDS = lazyPattern(String.raw`(?:(?!(?<=\d)[.,:/](?=\d)|[-−]\d)[^\p{L}\p{N}\p{M}\p{Sc}%])+`, 'gu');
const MANY_WORDS = /^(?: \S+){3}/;
const MOST_LEVELS_TO_A_CELL = 4;
const LETTER = lazyPattern(String.raw`\p{L}`);
const HOME_PAGE = /^https?:\/\/[^/?#]+\/?(?:\?utm_[^&]*(?:&utm_[^&]*)*)?$/i;
const NO_TARGET = /^\s*#?\s*$/;
const LOGO = /logo(?!ut|n|ff)/i;

function isBareUrl({ kind, start, linkStart }: Phrase): boolean {
  return kind === 'url' && linkStart === start;
}

function isInSentence({ followsText, gap }: Phrase): boolean {
  return followsText && gap === 'space';
}

/** Whether it has a cell to itself after some text, as a tick in a table of features does. */
function isValue({ followsText, span, start, end }: Phrase): boolean {
  const cell = span?.closest(Role.Cell, MOST_LEVELS_TO_A_CELL);
  return followsText && cell?.start === start && cell.end === end && (cell.columns?.start ?? 0) > 0;
}

/** A word or two on a picture that is all of a link which leads nowhere. */
function isDeadIcon(phrase: Phrase | undefined): boolean {
  const link = phrase?.kind === 'alt' ? phrase.span?.parent : null;
  if (!phrase || !link?.is(Role.Link) || link.start !== phrase.start || link.end !== phrase.end) return false;
  return (
    NO_TARGET.test(link.element.attributes.get('href') ?? '') &&
    !phrase.followsText &&
    !MANY_WORDS.test(wordsOf(phrase))
  );
}

/** In lower case, with a space on either side of each. */
function wordsOf({ text }: Phrase): string {
  return ` ${text.toLowerCase().replace(NOT_WORDS(), ' ').trim()} `;
}

/** A word or two could be in any sentence, so they must open the text and be half of it. */
function says(text: string, words: string): boolean {
  return MANY_WORDS.test(words) ? text.includes(words) : text.startsWith(words) && 2 * words.length >= text.length;
}

function isLogo(node: Node): boolean {
  if (!node.isElement || node.name !== 'img') return false;
  return ['alt', 'src', 'class'].some((name) => LOGO.test(node.attributes.get(name) ?? ''));
}

class NoiseFinder {
  private readonly omitted = new Map<Phrase, Range>();
  /** The URLs that stay, as they are printed after link text. */
  private readonly given = new Set<string>();

  constructor(
    private readonly phrases: Phrase[],
    private readonly settings: TextSettings,
  ) {}

  find(isOutgoing: boolean): ImageNoise {
    const { phrases, given } = this;
    phrases.forEach(({ kind, text, linkStart, start }, index) => {
      if (kind === 'url' && linkStart < start && this.ownUrlOf(index - 1) === null) given.add(text);
    });
    phrases.forEach(({ kind }, index) => {
      if (kind === 'alt') this.judgeAlt(index);
    });
    const postponedUrls = isOutgoing ? this.clearOpening() : [];
    for (const phrase of phrases) if (isBareUrl(phrase) && !this.omitted.has(phrase)) this.giveOnce(phrase);
    return { omitted: [...this.omitted.values()].sort((a, b) => a.start - b.start), postponedUrls };
  }

  private omit(phrase: Phrase, start = phrase.start): void {
    this.omitted.set(phrase, { start, end: phrase.end });
  }

  /** The URL of the link whose only text is this alt text. */
  private ownUrlOf(index: number): Phrase | null {
    const alt = this.phrases[index];
    const url = this.phrases[index + 1];
    return alt?.kind === 'alt' && url?.kind === 'url' && url.linkStart === alt.start ? url : null;
  }

  private judgeAlt(index: number): void {
    const alt = this.phrases[index] as Phrase;
    // Templates come with a row of social icons, which senders leave unlinked.
    if (isDeadIcon(alt) && (isDeadIcon(this.phrases[index - 1]) || isDeadIcon(this.phrases[index + 1]))) {
      this.omit(alt);
      return;
    }
    const url = this.ownUrlOf(index);
    const named = isInSentence(alt) ? null : namedPicture(alt.text);
    if (named !== null) {
      const keepsName = url !== null || named.kind === 'logo' || (named.kind === 'icon' && isValue(alt));
      this.omit(alt, keepsName ? alt.start + named.name.length : alt.start);
      if (!keepsName) return;
      alt.text = named.name;
    }
    const twin = this.twinOf(index);
    if (url === null) {
      if (twin !== null) this.omit(alt);
    } else if (twin !== null && this.given.has(url.text)) {
      this.omit(alt);
      this.omit(url);
    } else {
      this.given.add(url.text);
      // The URL needs words before it, so here it is the typed twin that goes.
      const isNext = twin === this.phrases[index + 2] && this.phrases[index + 3]?.gap !== 'space';
      if (isNext && twin?.text === alt.text && twin.gap !== 'cell') this.omit(twin);
    }
  }

  private isOmitted(phrase: Phrase): boolean {
    return this.omitted.get(phrase)?.start === phrase.start;
  }

  /** A phrase nearby that says what this alt text does. */
  private twinOf(index: number): Phrase | null {
    const { phrases } = this;
    const alt = phrases[index] as Phrase;
    const words = wordsOf(alt);
    if (!LETTER().test(words) || isInSentence(alt) || isValue(alt)) return null;
    const firstWord = words.slice(1, words.indexOf(' ', 1));
    const last = this.ownUrlOf(index) === null ? index : index + 1;
    for (const distance of NEIGHBOURS) {
      const at = distance + (distance > 0 ? last : index);
      const other = phrases[at];
      if (other?.kind !== 'typed' || other.text.length > LONGEST_TWIN || this.isOmitted(other)) continue;
      // Most neighbours do not have its first word, which is quicker to see.
      if (!other.text.toLowerCase().includes(firstWord)) continue;
      if (Math.abs(distance) === 1 ? says(wordsOf(other), words) : wordsOf(other) === words) return other;
    }
    // Pictures side by side may be counted, as the stars of a rating are.
    const above = phrases[index - 1];
    const isStacked = above?.kind === 'alt' && above.gap === 'line' && alt.gap === 'line';
    return isStacked && wordsOf(above) === words ? above : null;
  }

  private clearOpening(): string[] {
    const opening: Phrase[] = [];
    for (const phrase of this.phrases) {
      if (isBareUrl(phrase)) opening.push(phrase);
      else if (!this.isOmitted(phrase)) return opening.flatMap((url) => this.postpone(url));
    }
    return [];
  }

  private postpone(url: Phrase): string[] {
    const isWanted = !HOME_PAGE.test(url.text) && findInside((url.span as Span).element, isLogo) === null;
    // A footnote is at the end already.
    const isPostponed = isWanted && this.giveOnce(url) && this.settings.links === 'inline';
    this.omit(url);
    return isPostponed ? [url.text] : [];
  }

  /** Returns whether this is the first place to give a bare URL. */
  private giveOnce(url: Phrase): boolean {
    const [opening, closing] = this.settings.links === 'inline' ? this.settings.linkBrackets : ['', ''];
    const printed = ` ${opening}${url.text}${closing}`;
    const isFirst = !this.given.has(printed);
    if (isFirst) this.given.add(printed);
    else this.omit(url);
    return isFirst;
  }
}

export function findImageNoise(text: string, spans: Span[], settings: TextSettings, isOutgoing: boolean): ImageNoise {
  const leavesText = (span: Span): boolean => span.is(Role.Image) || (span.is(Role.Url) && text[span.start] !== ' ');
  return new NoiseFinder(spans.some(leavesText) ? phrasesOf(text, spans) : [], settings).find(isOutgoing);
}
