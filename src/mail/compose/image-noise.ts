// What pictures leave behind in text that is only noise where it stands: alt text that repeats its neighbour or only
// illustrates it, and the bare URLs of linked pictures. No URL goes unless it is given elsewhere or is a logo's.

import { namedPicture } from '../../core/conventions/alt-text.js';
import type { Span } from '../../core/layout/layout.js';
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

function isOmitted({ start, keptEnd }: Phrase): boolean {
  return keptEnd === start;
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
  return /^\s*#?\s*$/.test(link.element.attributes.get('href') ?? '') && !MANY_WORDS.test(` ${phrase.text}`);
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
function sharedAlts(alts: Phrase[]): Set<string> {
  const sourceOf = ({ span }: Phrase): string | undefined => span?.element.attributes.get('src');
  const sources = new Map(alts.map((alt) => [alt.text, sourceOf(alt)]));
  return new Set(alts.filter((alt) => sources.get(alt.text) !== sourceOf(alt)).map(({ text }) => text));
}

/** Whether its place and neighbours make alt text no part of the message. A banner here may have `bannerWords` and go. */
function onlyIllustrates(phrases: Phrase[], index: number, bannerWords: number, shared: Set<string>): boolean {
  const alt = phrases[index] as Phrase;
  const [before, next] = [phrases[index - 1], phrases[index + (alt.url ? 2 : 1)]];
  // Templates come with a row of social icons, which senders leave unlinked.
  if (isDeadIcon(alt) && (isDeadIcon(before) || isDeadIcon(next))) return true;
  if (OFFER_OR_NEWS().test(alt.text)) return false;
  const picture = (alt.span as Span).element;
  const width = sideOf(picture, 'width');
  const isLarge = (width || sideOf(picture, 'height')) > LARGEST_ICON;
  const isBesideText = next?.kind === 'typed' && next.gap !== 'line';
  const isBesideName = isBesideText && OPENS_WITH_NAME().test(next.text);
  if (isBesideName && isLarge && !isLogo(picture)) return true;
  // Icons in a row may be counted, as the stars of a rating are.
  const isCounted =
    (before?.text === alt.text && alt.gap !== 'line') || (next?.text === alt.text && next.gap !== 'line');
  const isSign = !isLarge && (isCounted || placeOf(alt) === 'value');
  if (isSign || /\b\d/.test(alt.text) || (isBesideText && !isBesideName)) return false;
  if (shared.has(alt.text)) return true;
  const isAvatar = width === sideOf(picture, 'height') || /avatar/i.test(picture.attributes.get('src') ?? '');
  const isBannerOrAvatar = (width >= NARROWEST_BANNER || isAvatar) && alt.text.split(' ').length <= bannerWords;
  return (isBannerOrAvatar || IDENTIFIER.test(alt.text)) && !isLogo(picture);
}

/** A phrase nearby that says what this alt text does. */
function twinOf(phrases: Phrase[], index: number): Phrase | null {
  const alt = phrases[index] as Phrase;
  const words = wordsOf(alt);
  if (!/[^\d\s.,:/%-]/.test(words)) return null;
  const firstWord = words.slice(1, words.indexOf(' ', 1));
  for (const distance of NEIGHBOURS) {
    const other = phrases[index + distance + (distance > 0 && alt.url ? 1 : 0)];
    if (other?.kind !== 'typed' || other.text.length > LONGEST_TWIN || isOmitted(other)) continue;
    // Most neighbours do not have its first word, which is quicker to see.
    if (!other.text.toLowerCase().includes(firstWord)) continue;
    // A receipt puts a quantity ahead of the name: "2 x Mug".
    const text = wordsOf(other).replace(/^ \d+(?: ?x)?(?= )/, (count) => (words.startsWith(count) ? count : ''));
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

/** `given` has the URLs that stay. */
function judgeAlt(phrases: Phrase[], index: number, given: Set<string>, illustrates: (index: number) => boolean): void {
  const alt = phrases[index] as Phrase;
  const { url } = alt;
  const place = placeOf(alt);
  const named = place === 'sentence' ? null : namedPicture(alt.text);
  if (named !== null) {
    const keepsName = url !== null || named.kind === 'logo' || (named.kind === 'icon' && place === 'value');
    alt.keptEnd = alt.start + (keepsName ? named.name.length : 0);
    alt.text = named.name;
  }
  if (isOmitted(alt)) return;
  const twin = place === 'apart' ? twinOf(phrases, index) : null;
  const isNoise = twin !== null || (place !== 'sentence' && illustrates(index));
  if (isNoise && (url === null || given.has(url.text))) {
    for (const phrase of [alt, url ?? alt]) phrase.keptEnd = phrase.start;
  } else if (url !== null) {
    given.add(url.text);
    // The URL needs words before it, so here it is the typed twin that goes.
    const isNext = twin === phrases[index + 2] && phrases[index + 3]?.gap !== 'space';
    if (isNext && twin?.text === alt.text && twin.gap !== 'cell') twin.keptEnd = twin.start;
  }
}

/** Shortens the phrases that are noise. A message to be sent has a `preview`; returns the URLs that must move out of it. */
export function omitImageNoise(phrases: Phrase[], settings: TextSettings, preview: Screen | null): string[] {
  const given = new Set<string>();
  for (const [index, { kind, text }] of phrases.entries())
    if (kind === 'url' && !phrases[index - 1]?.url) given.add(text);
  const shared = sharedAlts(phrases.filter(({ kind }) => kind === 'alt'));
  const textStart = preview ? phrases.findIndex(({ kind }) => kind === 'typed') : -1;
  // A banner with more words may be the title, unless the text opens with one.
  const bannerWords = textStart > 0 && preview?.isBold(phrases[textStart] as Phrase) ? Infinity : 3;
  const illustrates = (index: number): boolean =>
    onlyIllustrates(phrases, index, index < textStart ? bannerWords : 0, shared);
  for (const [index, { kind }] of phrases.entries()) if (kind === 'alt') judgeAlt(phrases, index, given, illustrates);

  const opening = preview ? phrases.findIndex((phrase) => phrase.kind !== 'bare' && !isOmitted(phrase)) : 0;
  const [left, right] = settings.links === 'inline' ? settings.linkBrackets : ['', ''];
  const postponed: string[] = [];
  for (const [index, url] of phrases.entries()) {
    if (url.kind !== 'bare') continue;
    const [printed, isOpening] = [` ${left}${url.text}${right}`, index < opening];
    if (isOpening || given.has(printed)) url.keptEnd = url.start;
    if (isOpening && (HOME_PAGE.test(url.text) || findInside((url.span as Span).element, isLogo))) continue;
    // A footnote is at the end already.
    if (isOpening && settings.links === 'inline' && !given.has(printed)) postponed.push(url.text);
    given.add(printed);
  }
  return postponed;
}
