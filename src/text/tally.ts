import { Char } from './char.js';
import { forEachGrapheme, segmentsOf } from './segments.js';
import { Trait, traitsOf } from './traits.js';

/** The result of `count` and `countText`. */
export interface Counts {
  /** Runs between whitespace or em dashes that hold a letter or digit. Unspaced scripts are split by dictionary. */
  words: number;
  /** Graphemes, whitespace included. */
  characters: number;
  charactersWithoutSpaces: number;
  /** Stretches of text between blank lines. */
  paragraphs: number;
  /** Whole minutes, rounded up. */
  readingMinutes: number;
}

function countUnspacedWords(run: string): number {
  let words = 0;
  for (const { isWord } of segmentsOf(run, 'word')) if (isWord) words++;
  return words;
}

export function readingMinutes(words: number, wordsPerMinute: number): number {
  return Math.ceil(words / wordsPerMinute);
}

export function tally(text: string, wordsPerMinute: number): Counts {
  let words = 0;
  let codePoints = 0;
  let spaces = 0;
  let paragraphs = 0;
  let newlines = 2;
  let runStart = 0;
  let runTraits = 0;
  let allTraits = 0;
  for (let index = 0; index <= text.length; index++) {
    const codePoint = index < text.length ? (text.codePointAt(index) as number) : Char.Space;
    const traits = traitsOf(codePoint);
    codePoints++;
    allTraits |= traits;
    if (codePoint > Char.LastSingleUnit) index++;
    if (traits & Trait.Whitespace) {
      spaces++;
      if (codePoint === Char.LineFeed) newlines++;
    } else {
      if (newlines >= 2) paragraphs++;
      newlines = 0;
    }
    if (traits & Trait.EndsWord) {
      if (runTraits & Trait.Unspaced) words += countUnspacedWords(text.slice(runStart, index));
      else if (runTraits & Trait.LetterOrDigit) words++;
      runStart = index + 1;
      runTraits = 0;
    } else {
      runTraits |= traits;
    }
  }
  // The loop has read one space past the end, to close the last word.
  const graphemes = allTraits & Trait.Joins ? countGraphemes(text) : { all: codePoints - 1, spaces: spaces - 1 };
  return {
    words,
    characters: graphemes.all,
    charactersWithoutSpaces: graphemes.all - graphemes.spaces,
    paragraphs,
    readingMinutes: readingMinutes(words, wordsPerMinute),
  };
}

function countGraphemes(text: string): { all: number; spaces: number } {
  const counts = { all: 0, spaces: 0 };
  forEachGrapheme(text, (first) => {
    counts.all++;
    if (traitsOf(first) & Trait.Whitespace) counts.spaces++;
  });
  return counts;
}
