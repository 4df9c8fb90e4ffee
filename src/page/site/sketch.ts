// Reduces a page to what learning needs: hashes of its texts, and the place of each. A sketch holds no node.
import type { Page } from '../../core/layout/walk.js';
import { collapseWhitespace, findAbove } from '../../core/parse/nearby.js';
import type { Element, Node } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { endsLikeSentence, forEachSentenceEnd } from '../../core/text/sentences.js';
import { attributeOf, LONGEST_LINE, shownLines } from '../metadata/field-text.js';
import { headOf } from '../metadata/head.js';
import { SECTION_NUMBER, wordsOf } from '../metadata/titles.js';
import { closest, commonPlace, type Place, placesOf } from './places.js';

/** A run of text, or an image. */
export interface SketchedRun {
  place: Place;
  /** The same for the same words in the same tag at the same depth, on any page. The runs of a sentence share one. */
  key: number;
  length: number;
  /** A link, or the bare title of this page or a neighbour, as in a breadcrumb. */
  isLink: boolean;
  /** Unlinked words in a sentence or in a block of code. */
  isProse: boolean;
}

export interface SketchedLine {
  runs: SketchedRun[];
  /** Its heading, or else the innermost place that holds it all. */
  place: Place;
  /** How well it passes for the page's title. */
  titleScore: number;
  /** Whether it is a heading, and the headline of the page read alone. */
  isKnownTitle: boolean;
}

export type Sketch = SketchedLine[];

const IMAGE_LENGTH = 4;
const FEWEST_WORDS_OF_A_SENTENCE = 3;
/** What adds to a line's likeness to the page's titles, which is from 0 to 1. */
const [HEADLINE_BONUS, HEADING_BONUS, LINK_BONUS] = [2, 0.4, -0.1];
/** A footer's sentence is still the same when only its year or its time of day differs. */
const YEAR_OR_TIME = /\b(?:19|20)\d\d\b|\d\d:\d\d:\d\d/g;

export function hashOf(text: string, seed = 0): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** Thai has no full stop, so a long text counts too. "Chapter 4. Tides" does not. */
function holdsSentence(text: string): boolean {
  if (text.length > LONGEST_LINE) return true;
  const ends = endsLikeSentence(text) ? [text.length] : [];
  if (ends.length === 0) forEachSentenceEnd(text, (end) => ends.push(end));
  return (
    ends.length > 0 && wordsOf(text.slice(0, ends.at(-1)).replace(/\d+/g, '')).length >= FEWEST_WORDS_OF_A_SENTENCE
  );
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
  const namesAPage = (text: string) =>
    neighbours.has(text) || titles.matchOf(text) + titles.matchOf(text.replace(SECTION_NUMBER, '')) > 0;
  neighbours.delete('');
  const lines = shownLines(page);
  const places = placesOf(page);
  return lines.map(({ text, nodes }) => {
    const isShort = text !== '' && text.length <= LONGEST_LINE;
    const isTitle = isShort && namesAPage(text);
    let unlinked = '';
    const runs = nodes.map((node): SketchedRun => {
      const place = places[(node.isElement ? node : (node.parent as Element)).index] as Place;
      const words = textOf(node, page);
      const isLink =
        isTitle ||
        (place.roles & Role.Link) !== 0 ||
        (node === nodes.at(-1) && isShort && namesAPage(words.replace(/^\W /, '')));
      if (!isLink && !node.isElement) unlinked += ` ${words}`;
      const length = node.isElement ? IMAGE_LENGTH : words.length;
      return {
        place,
        key: hashOf(words, hashOf(place.positions[0] ?? '', place.depth)),
        length,
        isLink,
        isProse: false,
      };
    });
    const around = runs.map(({ place }) => place).reduce(commonPlace);
    const isProse = unlinked !== '' && ((around.roles & Role.Preformatted) !== 0 || holdsSentence(unlinked.slice(1)));
    if (isProse) {
      const key = hashOf(unlinked.replace(YEAR_OR_TIME, ''));
      for (const run of runs) if (!run.isLink) [run.key, run.isProse] = [key, true];
    }
    const heading =
      around.roles & Role.Heading ? closest(around, ({ parent }) => !((parent as Place).roles & Role.Heading)) : null;
    const first = nodes[0] as Node;
    const isHeadline =
      text === headline.text ||
      first === headline.shown ||
      findAbove(first, (above) => above === headline.shown) !== null;
    const likeness = isShort && (heading !== null || isTitle) ? titles.likenessTo(text) : 0;
    const titleScore =
      likeness +
      (isHeadline ? HEADLINE_BONUS : 0) +
      (heading ? HEADING_BONUS : 0) +
      (around.roles & Role.Link ? LINK_BONUS : 0);
    return { runs, place: heading ?? around, titleScore, isKnownTitle: isHeadline && heading !== null };
  });
}
