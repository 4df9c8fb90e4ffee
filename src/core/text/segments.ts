// Intl.Segmenter takes time in proportion to the whole string for each segment, so it only ever sees short pieces.
import { Char } from './char.js';
import { memoize } from './memoize.js';
import { Trait, traitsOf } from './traits.js';

type Granularity = 'grapheme' | 'word';

const PIECE = 256;
/** A cut can change how the last few words of a piece are split, so they are read again with the next. */
const UNSETTLED_SEGMENTS = 4;

// A fixed locale, so that results do not depend on the machine.
const segmenterFor = memoize((granularity) => new Intl.Segmenter('en', { granularity: granularity as Granularity }));

interface Segment {
  start: number;
  end: number;
  isWord: boolean;
}

export function* segmentsOf(text: string, granularity: Granularity): Generator<Segment> {
  let start = 0;
  let length = PIECE;
  while (start < text.length) {
    const segments: Segment[] = [];
    for (const { index, segment, isWordLike } of segmenterFor(granularity).segment(text.slice(start, start + length))) {
      segments.push({ start: start + index, end: start + index + segment.length, isWord: !!isWordLike });
      if (segments.length === PIECE) break;
    }
    const isLast = segments.at(-1)?.end === text.length;
    const settled = isLast ? segments : segments.slice(0, -UNSETTLED_SEGMENTS);
    yield* settled;
    start = settled.at(-1)?.end ?? start;
    length = settled.length === 0 ? length * 2 : PIECE;
  }
}

const LONGEST_REMEMBERED = 12;

function splitGraphemes(text: string): readonly string[] {
  return Array.from(segmentsOf(text, 'grapheme'), ({ start, end }) => text.slice(start, end));
}

const rememberedGraphemes = memoize(splitGraphemes);

function lengthOf(codePoint: number): number {
  return codePoint > Char.LastSingleUnit ? 2 : 1;
}

/** The end of the stretch from `start` in which each character, or the one before it, joins its neighbours. */
function endOfCluster(text: string, start: number): number {
  const first = text.codePointAt(start) as number;
  let previousJoins = traitsOf(first) & Trait.Joins;
  let end = start + lengthOf(first);
  while (end < text.length) {
    const codePoint = text.codePointAt(end) as number;
    const joins = traitsOf(codePoint) & Trait.Joins;
    if (!joins && !previousJoins) break;
    previousJoins = joins;
    end += lengthOf(codePoint);
  }
  return end;
}

/**
 * Calls back with the first code point of each grapheme, and the grapheme itself where it is longer than that.
 * Only characters that can join go through the segmenter.
 */
export function forEachGrapheme(text: string, visit: (first: number, cluster: string) => void): void {
  let start = 0;
  while (start < text.length) {
    const first = text.codePointAt(start) as number;
    const end = endOfCluster(text, start);
    if (end === start + lengthOf(first)) {
      visit(first, '');
    } else {
      const split = end - start <= LONGEST_REMEMBERED ? rememberedGraphemes : splitGraphemes;
      for (const grapheme of split(text.slice(start, end))) visit(grapheme.codePointAt(0) as number, grapheme);
    }
    start = end;
  }
}

/** The last grapheme boundary at or before `index`, which must lie inside the text. */
export function graphemeStart(text: string, index: number): number {
  const upToPair = text.slice(0, index + 2);
  return segmenterFor('grapheme').segment(upToPair).containing(index)?.index ?? index;
}
