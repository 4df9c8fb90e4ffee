// What pictures leave behind in text that is only noise where it stands: alt text that repeats its neighbour or
// names a kind of picture, and the bare URLs of linked pictures. No URL goes unless it is given elsewhere or is a logo's.
import type { Layout, Range, Span } from '../layout/layout.js';
import type { TextSettings } from '../options/types.js';
import { findInside } from '../parse/nearby.js';
import type { Node } from '../parse/tree.js';
import { Role } from '../style/box.js';
import { namedPicture } from '../style/conventions/alt-text.js';
import { type Phrase, phrasesOf } from './phrases.js';

export const IMAGE_ROLES = Role.Image | Role.Link;

export interface ImageNoise {
  /** In order. */
  omitted: Range[];
  /** They would have opened the message, which inboxes show as its preview. */
  postponedUrls: string[];
}

/** A title can stand this many phrases from its picture, as when a row of pictures stands above a row of titles. */
const NEIGHBOURS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];
const LONGEST_TWIN = 300;
const NOT_WORDS = /[^\p{L}\p{N}\p{M}]+/gu;
const LETTER = /\p{L}/u;
const HOME_PAGE = /^https?:\/\/[^/?#]+\/?(?:\?utm_[^&]*(?:&utm_[^&]*)*)?$/i;
const LOGO = /logo(?!ut|n|ff)/i;

function isBareUrl({ kind, start, linkStart }: Phrase): boolean {
  return kind === 'url' && linkStart === start;
}

function isLogo(node: Node): boolean {
  return node.isElement && ['alt', 'src', 'class'].some((name) => LOGO.test(node.attributes.get(name) ?? ''));
}

class NoiseFinder {
  private readonly omitted = new Map<Phrase, Range>();
  /** The words of each phrase that has been compared, between spaces. */
  private readonly words: (string | undefined)[];
  /** The URLs that stay, as they are printed after link text. */
  private readonly given = new Set<string>();

  constructor(
    private readonly phrases: Phrase[],
    private readonly settings: TextSettings,
  ) {
    this.words = new Array(phrases.length);
  }

  find(isOutgoing: boolean): ImageNoise {
    const { phrases, given } = this;
    for (const [index, { kind, text, linkStart, start }] of phrases.entries()) {
      if (kind === 'url' && linkStart < start && this.ownUrlOf(index - 1) === null) given.add(text);
    }
    for (const [index, { kind }] of phrases.entries()) if (kind === 'alt') this.judgeAlt(index);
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
    const url = this.ownUrlOf(index);
    const named = this.isInSentence(index) ? null : namedPicture(alt.text);
    if (named !== null) {
      // An icon after other text in its row may be a value, such as a tick.
      const keepsName = url !== null || named.kind === 'logo' || (named.kind === 'icon' && alt.gap !== 'line');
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

  private isInSentence(index: number): boolean {
    return this.phrases[index]?.gap === 'space' && this.phrases[index - 1]?.kind === 'typed';
  }

  private wordsOf(index: number): string {
    const { text } = this.phrases[index] as Phrase;
    this.words[index] ??= text.length > LONGEST_TWIN ? '' : ` ${text.toLowerCase().replace(NOT_WORDS, ' ').trim()} `;
    return this.words[index];
  }

  /** A phrase nearby that stays, and says what this alt text does. */
  private twinOf(index: number): Phrase | null {
    const { phrases } = this;
    const alt = phrases[index] as Phrase;
    const words = this.wordsOf(index);
    if (!LETTER.test(words)) return null;
    const wordCount = words.split(' ').length - 2;
    // One word after other text in its row may be a value, such as "Yes", that the next cell has too.
    const mayBeValue = alt.gap !== 'line' && phrases[index + 1]?.gap === 'cell';
    if (mayBeValue || this.isInSentence(index)) return null;
    const after = this.ownUrlOf(index) === null ? 0 : 1;
    for (const distance of wordCount > 1 && alt.gap === 'line' ? NEIGHBOURS : NEIGHBOURS.slice(0, 2)) {
      const at = index + distance + (distance > 0 ? after : 0);
      const other = phrases[at];
      if (other === undefined || other.kind === 'url' || this.omitted.get(other)?.start === other.start) continue;
      if (
        other.kind === 'alt'
          ? distance === -1 && alt.gap === 'line' && other.gap === 'line' && this.wordsOf(at) === words
          : says(this.wordsOf(at), words, wordCount)
      )
        return other;
    }
    return null;
  }

  private clearOpening(): string[] {
    const opening: Phrase[] = [];
    for (const phrase of this.phrases) {
      if (isBareUrl(phrase)) opening.push(phrase);
      else if (this.omitted.get(phrase)?.start !== phrase.start) return opening.flatMap((url) => this.postpone(url));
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

/** A word or two could be in any sentence, so they must open the text and be half of it. */
function says(text: string, words: string, wordCount: number): boolean {
  return wordCount > 2 ? text.includes(words) : text.startsWith(words) && 2 * words.length >= text.length;
}

export function findImageNoise(layout: Layout, settings: TextSettings, isOutgoing: boolean): ImageNoise {
  const leavesText = (span: Span): boolean =>
    span.is(Role.Image) ? !span.isEmpty : span.is(Role.Url) && layout.text[span.start] !== ' ';
  if (!layout.spans.some(leavesText)) return { omitted: [], postponedUrls: [] };
  return new NoiseFinder(phrasesOf(layout), settings).find(isOutgoing);
}
