// Reduces a page to what learning needs: hashes of its texts, and the place of each. A sketch holds no node.
import type { Page } from '../../core/layout/walk.js';
import { findAbove } from '../../core/parse/nearby.js';
import { collapseWhitespace } from '../../core/parse/short-text.js';
import type { Element, Node } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { endsLikeSentence, forEachSentenceEnd } from '../../core/text/sentences.js';
import { daysIn } from '../metadata/calendar.js';
import { attributeOf, LONGEST_LINE } from '../metadata/field-text.js';
import { headOf } from '../metadata/head.js';
import { shownLines } from '../metadata/shown-text.js';
import { SECTION_NUMBER, wordsOf } from '../metadata/titles.js';
import { closest, commonPlace, type Place, placesOf } from './places.js';

/** A run of text, an image or a formula. */
interface SketchedRun {
  place: Place;
  /** The same for the same words in the same tag at the same depth, on any page. The runs of a sentence share one. */
  key: number;
  length: number;
  /** A link, or a line that is the bare title of this page or a neighbour. */
  isLink: boolean;
  /** Unlinked words in a sentence or in a block of code. */
  isProse: boolean;
  /** Whether several pages have it, and whether most do. */
  isShared: boolean;
  isFixed: boolean;
}

export interface SketchedLine {
  runs: SketchedRun[];
  /** Its heading, or else the innermost place that holds it all. */
  place: Place;
  /** Its likeness to the page's titles, and a bonus for being a heading or the headline. */
  titleScore: number;
  /** Whether it is a heading, and the headline of the page read alone. */
  isKnownTitle: boolean;
  /** Whether it claims a copyright, or closes the page with a date and no sentence, as "Built 2026-03-04" does. */
  isStamp: boolean;
}

export interface Sketch {
  lines: SketchedLine[];
  runs: SketchedRun[];
  /** A page with next to nothing of its own, such as one that only points to another. */
  isStub: boolean;
  title?: SketchedLine | undefined;
}

/** A line with a lower `titleScore` is not like the title. */
export const LEAST_TITLE_SCORE = 0.6;
const IMAGE_LENGTH = 4;
const FEWEST_WORDS_OF_A_SENTENCE = 3;
const [HEADLINE_BONUS, HEADING_BONUS] = [2, 0.3];
const COPYRIGHT = /^(?:copyright )?(?:©|\(c\)|copyright) ?\d{4}/i;
const YEAR_OR_TIME = /\b(?:19|20)\d\d\b|\b\d\d?:\d\d(?::\d\d)?/g;

export function hasOwnProse({ runs }: SketchedLine): boolean {
  return runs.some((run) => run.isProse && !run.isShared);
}

export function hashOf(text: string, seed = 0): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** Thai has no full stop, so a long text counts too. "Chapter 4. Tides" does not. */
function holdsSentence(text: string): boolean {
  if (text.length > LONGEST_LINE) return true;
  const ends = endsLikeSentence(text) ? [text.length] : [0];
  if (ends[0] === 0) forEachSentenceEnd(text, (end) => ends.push(end));
  return wordsOf(text.slice(0, ends.at(-1)).replace(/\d+/g, '')).length >= FEWEST_WORDS_OF_A_SENTENCE;
}

/** A footer's sentence is still the same when only its date differs, as in "Last edited on 4 March 2026." */
function sentenceKey(sentence: string): number {
  const [day] = sentence.length > LONGEST_LINE ? [] : daysIn(sentence, 'day-first');
  return hashOf((day ? sentence.slice(0, day.start) + sentence.slice(day.end) : sentence).replace(YEAR_OR_TIME, ''));
}

/** An image goes by its address, without the steps up that differ from folder to folder. */
function textOf(node: Node, { boxes }: Page): string {
  if (!node.isElement) return collapseWhitespace(node.chars).trim();
  return boxes[node.index]?.replacement ?? attributeOf(node, 'src').replace(/^[./]+/, '');
}

export function sketchOf(page: Page): Sketch {
  const { titles, headline } = headOf(page);
  // A `link` element gives the title of the page before, after or above.
  const neighbours = new Set(page.document.metadata.map((link) => collapseWhitespace(attributeOf(link, 'title'))));
  const isOwnTitle = (text: string) => titles.matchOf(text) > 0 || titles.matchOf(text.replace(SECTION_NUMBER, '')) > 0;
  const shown = shownLines(page);
  const places = placesOf(page);
  const all: SketchedRun[] = [];
  const lines = shown.map(({ text, nodes }, index): SketchedLine => {
    const isShort = text.length <= LONGEST_LINE;
    const isTitle = isShort && text !== '' && (neighbours.has(text) || isOwnTitle(text));
    const mayBeDate = index === shown.length - 1 && isShort && !endsLikeSentence(text);
    const isStamp = COPYRIGHT.test(text) || (mayBeDate && daysIn(text, 'day-first').length > 0);
    let unlinked = '';
    const runs = nodes.map((node): SketchedRun => {
      const place = places[(node.isElement ? node : (node.parent as Element)).index] as Place;
      // The pages of one build are stamped seconds apart.
      const words = isStamp ? textOf(node, page).replace(YEAR_OR_TIME, '') : textOf(node, page);
      const isLink = isTitle || (place.roles & Role.Link) !== 0;
      if (!isLink && !node.isElement) unlinked += ` ${words}`;
      // A menu's entry may be a sentence, which is no link on the page that it names. It gets one key on all pages.
      const isEntry = isLink && endsLikeSentence(words);
      const key = isEntry ? sentenceKey(words) : hashOf(words, hashOf(place.positions[0] ?? '', place.depth));
      const length = node.isElement ? IMAGE_LENGTH : words.length;
      return { place, key, length, isLink, isProse: false, isShared: false, isFixed: false };
    });
    for (const run of runs) all.push(run);
    const around = runs.map(({ place }) => place).reduce(commonPlace);
    if (unlinked !== '' && (around.roles & Role.Preformatted || holdsSentence(unlinked.slice(1)))) {
      const key = sentenceKey(unlinked.slice(1));
      for (const run of runs) if (!run.isLink) [run.key, run.isProse] = [key, true];
    }
    const isHeading = (around.roles & Role.Heading) !== 0;
    const place = closest(around, ({ parent }) => !((parent?.roles ?? 0) & Role.Heading)) as Place;
    const isHeadline =
      text === headline.text || findAbove(nodes[0] as Node, (above) => above === headline.shown) !== null;
    // The first line may be a running head, which words the title in its own way.
    const likeness = isShort && (isHeading || isTitle || index === 0) ? titles.likenessTo(text) : 0;
    const titleScore = likeness + +isHeadline * HEADLINE_BONUS + +isHeading * HEADING_BONUS;
    return { runs, place, titleScore, isKnownTitle: isHeadline && isHeading, isStamp };
  });
  return { lines, runs: all, isStub: false };
}
