import { Char, codeAt } from './char.js';
import { forEachGrapheme, segmentsOf } from './segments.js';
import { hasTrait, Trait, traitsOf } from './traits.js';

/** The result of `count` and `countText`. */
export interface Counts {
  /** Runs between whitespace, em dashes or ellipses that hold a letter or digit. Unspaced scripts are split by dictionary. */
  words: number;
  /** Graphemes, spaces included. `count` leaves out the ends of lines and cells. */
  characters: number;
  charactersWithoutSpaces: number;
  /** Stretches of text between blank lines. */
  paragraphs: number;
  /** Whole minutes, rounded up. */
  readingMinutes: number;
}

function countUnspacedWords(runs: string): number {
  let words = 0;
  for (const { isWord } of segmentsOf(runs, 'word')) if (isWord) words++;
  return words;
}

/** How many more code points than graphemes there are. */
function countJoined(text: string): number {
  let joined = 0;
  forEachGrapheme(text, (_first, cluster) => {
    if (cluster !== '') joined += [...cluster].length - 1;
  });
  return joined;
}

const ELLIPSIS = /\.{3,}|…+/g;
const WORD_BEFORE = /(?:^|\s)[^\s/@]*[\p{L}\p{N}][?!]?$/u;
const WORD_AFTER = /^\p{L}[^\s/@]*(?:\s|$)/u;
const LONGEST_WORD = 64;

/** How many times an ellipsis stands between two words, as in `Well...maybe` but not in a URL. */
function countEllipsesBetweenWords(text: string): number {
  let count = 0;
  for (const { index, 0: dots } of text.matchAll(ELLIPSIS)) {
    const after = text.slice(index + dots.length, index + dots.length + LONGEST_WORD);
    if (!WORD_AFTER.test(after)) continue;
    const before = text.slice(Math.max(index - LONGEST_WORD, 0), index);
    // The dictionary splits the scripts without spaces.
    const isSpaced = !hasTrait(before.slice(-1) + after[0], Trait.Unspaced);
    if (isSpaced && WORD_BEFORE.test(before)) count++;
  }
  return count;
}

export function readingMinutes(words: number, wordsPerMinute: number): number {
  return Math.ceil(words / wordsPerMinute);
}

export function tally(text: string, wordsPerMinute: number): Counts {
  const { length } = text;
  const unspacedRuns: string[] = [];
  let words = 0;
  let characters = length;
  let spaces = 0;
  let paragraphs = 0;
  let newlines = 2;
  let runStart = 0;
  let runTraits = 0;
  // One space is read past the end, to close the last run.
  for (let index = 0; index <= length; index++) {
    let code = index < length ? codeAt(text, index) : Char.Space;
    if (code >= Char.FirstSurrogate) code = text.codePointAt(index) as number;
    const traits = traitsOf(code);
    if (!(traits & Trait.EndsWord)) {
      runTraits |= traits;
      if (code > Char.LastSingleUnit) {
        index++;
        characters--;
      }
      continue;
    }
    if (runTraits & Trait.Unspaced) unspacedRuns.push(text.slice(runStart, index));
    else if (runTraits & Trait.LetterOrDigit) words++;
    // A mark can join the separator before the run, and a few characters join the one after it.
    if (runTraits & Trait.Joins) characters -= countJoined(text.slice(Math.max(runStart - 1, 0), index + 1));
    if (runTraits !== 0 || !(traits & Trait.Whitespace)) {
      if (newlines >= 2) paragraphs++;
      newlines = 0;
    }
    if (code === Char.LineFeed && index > 0 && codeAt(text, index - 1) === Char.CarriageReturn) characters--;
    else if (traits & Trait.Whitespace && index < length) spaces++;
    if (code === Char.LineFeed) newlines++;
    runStart = index + 1;
    runTraits = 0;
  }
  // Each start of the segmenter is costly, so it gets all its runs together.
  words += countUnspacedWords(unspacedRuns.join('\n')) + countEllipsesBetweenWords(text);
  return {
    words,
    characters,
    charactersWithoutSpaces: characters - spaces,
    paragraphs,
    readingMinutes: readingMinutes(words, wordsPerMinute),
  };
}
