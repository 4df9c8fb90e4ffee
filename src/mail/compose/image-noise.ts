// What pictures leave behind in text that is only noise where it stands: alt text that repeats its neighbour or only
// illustrates it, and the bare URLs of linked pictures. No URL goes unless it is given elsewhere or is a logo's.

import { namedPicture } from '../../core/conventions/alt-text.js';
import type { Range, Span } from '../../core/layout/layout.js';
import type { TextSettings } from '../../core/options/types.js';
import { findInside } from '../../core/parse/nearby.js';
import type { Node } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { lazyPattern } from '../../core/text/memoize.js';
import type { Phrase } from './phrases.js';
import { type Screen, sideOf } from './screen.js';

/** A title can stand this many phrases from its picture, as when a row of pictures stands above a row of titles. */
const NEIGHBOURS = [1, -1, 2, -2, 3, 4, 5, 6];
const LONGEST_TWIN = 300;
/** A number keeps its sign, its marks and its unit, since "Save 20%" does not repeat "Save $20". */
const NOT_WORDS = lazyPattern(String.raw`(?:(?!(?<=\d)[.,:/](?=\d)|[-−]\d)[^\p{L}\p{N}\p{M}\p{Sc}%])+`, 'gu');
const MANY_WORDS = /^(?: \S+){3}/;
const MOST_LEVELS_TO_A_CELL = 4;
const HOME_PAGE = /^https?:\/\/[^/?#]+\/?(?:\?utm_[^&]*(?:&utm_[^&]*)*)?$/i;
const LOGO = /logo(?!ut|n|ff)/i;
/** In pixels. A thumbnail is larger than an icon, and a banner wider than a logo. */
const LARGEST_ICON = 32;
const NARROWEST_BANNER = 300;
/** Such as "item1" or "phone_small": what a developer has called the picture. */
const IDENTIFIER = /^[a-z][a-z\d_+-]*$/;
/** "Save 20%" and "It has shipped!" say something wherever they stand. */
const OFFER_OR_NEWS = lazyPattern(String.raw`[%\p{Sc}!?]`);
/** "Wool scarf" names a thing by itself. "ending in 4242" and "$18.00" need the picture before them. */
const OPENS_WITH_NAME = lazyPattern(String.raw`^\P{L}{0,4}[\p{Lu}\p{Lo}]\p{L}`);

function isBareUrl({ kind, start, linkStart }: Phrase): boolean {
  return kind === 'url' && linkStart === start;
}

/** Whether it stands in a sentence, or has a cell to itself after some text, as a tick in a table of features does. */
function placeOf({ followsText, gap, span, start, end }: Phrase): 'sentence' | 'value' | 'apart' {
  if (!followsText) return 'apart';
  if (gap === 'space') return 'sentence';
  const cell = span?.closest(Role.Cell, MOST_LEVELS_TO_A_CELL);
  return cell?.start === start && cell.end === end && (cell.columns?.start ?? 0) > 0 ? 'value' : 'apart';
}

/** A word or two on a picture in a link that leads nowhere. */
function isDeadIcon(phrase: Phrase | undefined): boolean {
  const link = phrase?.kind === 'alt' && !phrase.followsText ? phrase.span?.parent : null;
  if (!phrase || !link?.is(Role.Link) || link.start !== phrase.start || link.end !== phrase.end) return false;
  return /^\s*#?\s*$/.test(link.element.attributes.get('href') ?? '') && !MANY_WORDS.test(wordsOf(phrase));
}

/** In lower case, with a space on either side of each. */
function wordsOf({ text }: Phrase): string {
  return ` ${text.toLowerCase().replace(NOT_WORDS(), ' ').trim()} `;
}

function isLogo(node: Node): boolean {
  if (!node.isElement || node.name !== 'img') return false;
  return ['alt', 'src', 'class'].some((name) => LOGO.test(node.attributes.get(name) ?? ''));
}

/** The alt texts that several different pictures have, and that therefore describe none of them. */
function sharedAlts(phrases: Phrase[]): Set<string> {
  const sources = new Map<string, string | undefined>();
  const shared = new Set<string>();
  for (const { kind, text, span } of phrases) {
    if (kind !== 'alt') continue;
    const source = span?.element.attributes.get('src');
    if ((sources.get(text) ?? source) !== source) shared.add(text);
    sources.set(text, source);
  }
  return shared;
}

export class ImageNoise {
  /** They would have opened the message, which inboxes show as its preview. */
  readonly postponedUrls: string[] = [];
  private readonly omitted = new Map<Phrase, Range>();
  /** The URLs that stay, as they are printed after link text. */
  private readonly given = new Set<string>();
  private readonly sharedAlts: Set<string>;

  constructor(
    private readonly phrases: Phrase[],
    private readonly settings: TextSettings,
    screen: Screen,
    isOutgoing: boolean,
  ) {
    this.sharedAlts = sharedAlts(phrases);
    for (const [index, { kind, text, linkStart, start }] of phrases.entries()) {
      if (kind === 'url' && linkStart < start && this.ownUrlOf(index - 1) === null) this.given.add(text);
    }
    const textStart = isOutgoing ? phrases.findIndex(({ kind }) => kind === 'typed') : -1;
    // A banner with more words may be the title, unless the text opens with one.
    const bannerWords = textStart > 0 && screen.isBold(phrases[textStart] as Phrase) ? Infinity : 3;
    let opening = 0;
    for (const [index, phrase] of phrases.entries()) {
      if (phrase.kind === 'alt') this.judgeAlt(index, index < textStart ? bannerWords : 0);
      if (isOutgoing && opening === index && (isBareUrl(phrase) || this.isOmitted(phrase))) opening++;
    }
    for (const [index, phrase] of phrases.entries()) {
      if (isBareUrl(phrase)) this.judgeBareUrl(phrase, index < opening && opening < phrases.length);
    }
  }

  /** In order. */
  get ranges(): Range[] {
    return [...this.omitted.values()].sort((a, b) => a.start - b.start);
  }

  private omit(phrase: Phrase, start = phrase.start): void {
    this.omitted.set(phrase, { start, end: phrase.end });
  }

  private isOmitted(phrase: Phrase): boolean {
    return this.omitted.get(phrase)?.start === phrase.start;
  }

  /** The URL of the link whose only text is this alt text. */
  private ownUrlOf(index: number): Phrase | null {
    const [alt, url] = [this.phrases[index], this.phrases[index + 1]];
    return alt?.kind === 'alt' && url?.kind === 'url' && url.linkStart === alt.start ? url : null;
  }

  /** `bannerWords` is how many words a banner or avatar can have in this place, and still be left out. */
  private judgeAlt(index: number, bannerWords: number): void {
    const { phrases } = this;
    const alt = phrases[index] as Phrase;
    const url = this.ownUrlOf(index);
    const place = placeOf(alt);
    const named = place === 'sentence' ? null : namedPicture(alt.text);
    const keepsName = url !== null || named?.kind === 'logo' || (named?.kind === 'icon' && place === 'value');
    if (named !== null) {
      this.omit(alt, keepsName ? alt.start + named.name.length : alt.start);
      alt.text = named.name;
    }
    const after = index + (url === null ? 1 : 2);
    const twin = place === 'apart' ? this.twinOf(index, after) : null;
    const isNoise = twin !== null || (place !== 'sentence' && this.onlyIllustrates(index, after, bannerWords));
    if (isNoise && (url === null || this.given.has(url.text))) {
      this.omit(alt);
      if (url !== null) this.omit(url);
    } else if (url !== null) {
      this.given.add(url.text);
      // The URL needs words before it, so here it is the typed twin that goes.
      const isNext = twin === phrases[after] && phrases[after + 1]?.gap !== 'space';
      if (isNext && twin?.text === alt.text && twin.gap !== 'cell') this.omit(twin);
    }
  }

  /** Whether a picture's place, and what stands beside it, show that its alt text is no part of the message. */
  private onlyIllustrates(index: number, after: number, bannerWords: number): boolean {
    const [before, alt, next] = [this.phrases[index - 1], this.phrases[index] as Phrase, this.phrases[after]];
    // Templates come with a row of social icons, which senders leave unlinked.
    if (isDeadIcon(alt) && (isDeadIcon(before) || isDeadIcon(next))) return true;
    if (OFFER_OR_NEWS().test(alt.text)) return false;
    const picture = (alt.span as Span).element;
    const [width, height] = [sideOf(picture, 'width'), sideOf(picture, 'height')];
    const isLarge = (width || height) > LARGEST_ICON;
    const isBesideText = next?.kind === 'typed' && next.gap !== 'line';
    const isBesideName = isBesideText && OPENS_WITH_NAME().test(next.text);
    if (isBesideName && isLarge && !isLogo(picture)) return true;
    // Icons in a row may be counted, as the stars of a rating are.
    const repeats = (first?: Phrase, second?: Phrase): boolean =>
      first?.text === second?.text && second?.gap !== 'line';
    const isCounted = !isLarge && (repeats(before, alt) || repeats(alt, next));
    if (isCounted || /\b\d/.test(alt.text) || (!isLarge && placeOf(alt) === 'value') || (isBesideText && !isBesideName))
      return false;
    if (this.sharedAlts.has(alt.text)) return true;
    const isAvatar = width === height || /avatar/i.test(picture.attributes.get('src') ?? '');
    const isBannerOrAvatar = (width >= NARROWEST_BANNER || isAvatar) && alt.text.split(' ').length <= bannerWords;
    return (isBannerOrAvatar || IDENTIFIER.test(alt.text)) && !isLogo(picture);
  }

  /** A phrase nearby that says what this alt text does. */
  private twinOf(index: number, after: number): Phrase | null {
    const { phrases } = this;
    const alt = phrases[index] as Phrase;
    const words = wordsOf(alt);
    if (!/[^\d\s.,:/%-]/.test(words)) return null;
    const firstWord = words.slice(1, words.indexOf(' ', 1));
    for (const distance of NEIGHBOURS) {
      const other = phrases[distance + (distance > 0 ? after - 1 : index)];
      if (other?.kind !== 'typed' || other.text.length > LONGEST_TWIN || this.isOmitted(other)) continue;
      // Most neighbours do not have its first word, which is quicker to see.
      if (!other.text.toLowerCase().includes(firstWord)) continue;
      // A receipt puts a quantity ahead of the name: "2 x Mug".
      const text = wordsOf(other).replace(/^ \d+(?: ?x)?(?= )/, (quantity) =>
        words.startsWith(quantity) ? quantity : '',
      );
      // A word or two could be in any sentence, so they must open the text and be half of it.
      const holds = MANY_WORDS.test(words)
        ? text.includes(words)
        : text.startsWith(words) && 2 * words.length >= text.length;
      if (Math.abs(distance) === 1 ? holds : text === words) return other;
    }
    const above = phrases[index - 1];
    const isStacked = above?.kind === 'alt' && above.gap === 'line' && alt.gap === 'line';
    return isStacked && wordsOf(above) === words ? above : null;
  }

  private judgeBareUrl(url: Phrase, isOpening: boolean): void {
    const isInline = this.settings.links === 'inline';
    const [opening, closing] = isInline ? this.settings.linkBrackets : ['', ''];
    const printed = ` ${opening}${url.text}${closing}`;
    if (isOpening || this.given.has(printed)) this.omit(url);
    if (isOpening && (HOME_PAGE.test(url.text) || findInside((url.span as Span).element, isLogo))) return;
    // A footnote is at the end already.
    if (isOpening && isInline && !this.given.has(printed)) this.postponedUrls.push(url.text);
    this.given.add(printed);
  }
}
