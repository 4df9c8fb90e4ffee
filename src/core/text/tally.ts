import type { Settings } from '../options/types.js';
import { Char, codeAt } from './char.js';
import { forEachGrapheme, segmentsOf } from './segments.js';
import { hasTrait, Trait, traitsOf } from './traits.js';
import type { CountTextOptions } from './types.js';

/** The result of `count` and `countText`. */
export interface Counts {
  /** Runs between whitespace, dashes or ellipses that hold a letter or digit. For Chinese and Japanese, see `cjk`. */
  words: number;
  /** Graphemes, spaces included. `count` leaves out the ends of lines and cells. */
  characters: number;
  charactersWithoutSpaces: number;
  /** Han, kana and Hangul characters. */
  cjkCharacters: number;
  /** Stretches of text between blank lines. */
  paragraphs: number;
  /** Whole minutes, rounded up. */
  readingMinutes: number;
}

/** @internal */
export interface Tally {
  counts: Counts;
  /** The words of English that take as long to read. Unlike minutes, these can be added up. */
  readingLength: number;
}

/** So that the default speed is about 400 characters a minute. */
const IDEOGRAPHS_PER_WORD = 1.7;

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

const PAUSE = /\.{3,}|…+|-{2,}/g;
const WORD_BEFORE = /(?:^|\s)[^\s/@]*[\p{L}\p{N}][?!]?$/u;
const WORD_AFTER = /^\p{L}[^\s/@]*(?:\s|$)/u;
const LONGEST_WORD = 64;

/** How many times an ellipsis or a typed dash stands between two words, as in `Well...maybe` but not in a URL. */
function countPausesBetweenWords(text: string): number {
  let count = 0;
  for (const { index, 0: dots } of text.matchAll(PAUSE)) {
    const after = text.slice(index + dots.length, index + dots.length + LONGEST_WORD);
    if (!WORD_AFTER.test(after)) continue;
    const before = text.slice(Math.max(index - LONGEST_WORD, 0), index);
    // The dictionary splits the scripts without spaces.
    const isSpaced = !hasTrait(before.slice(-1) + after[0], Trait.Unspaced);
    if (isSpaced && WORD_BEFORE.test(before)) count++;
  }
  return count;
}

export function readingMinutes(readingLength: number, wordsPerMinute: number): number {
  return Math.ceil(readingLength / wordsPerMinute);
}

const SETS_APART = Trait.Ideograph | Trait.FullWidth;
/** Any other character only adds its traits to those of its piece. */
const NOTABLE = Trait.EndsWord | SETS_APART | Trait.Hangul | Trait.Invisible;

/**
 * One pass over the text. A run lies between whitespace or em dashes, and is one word at most.
 * But in a run with ideographs, a word processor counts each full-width character, and each piece between two of them.
 */
class Scan {
  words = 0;
  /** The punctuation among the words, which takes no time to read. */
  marks = 0;
  ideographs = 0;
  hangul = 0;
  characters: number;
  spaces = 0;
  paragraphs = 0;
  private newlines = 2;
  private runStart = 0;
  private runTraits = 0;
  private runWords = 0;
  private runMarks = 0;
  private readonly dictionaryRuns: string[] = [];

  constructor(
    private readonly text: string,
    /** The traits that send a run to the dictionary. */
    private readonly byDictionary: Trait,
  ) {
    this.characters = text.length;
    this.read();
    // Each start of the segmenter is costly, so it gets all its runs together.
    this.words += countUnspacedWords(this.dictionaryRuns.join('\n')) + countPausesBetweenWords(text);
  }

  private read(): void {
    const { text } = this;
    const { length } = text;
    let piece = 0;
    for (let index = 0; index < length; index++) {
      let code = codeAt(text, index);
      if (code >= Char.FirstSurrogate) code = text.codePointAt(index) as number;
      if (code > Char.LastSingleUnit) {
        index++;
        this.characters--;
      }
      const traits = traitsOf(code);
      if (!(traits & NOTABLE)) {
        piece |= traits;
      } else if (traits & Trait.EndsWord) {
        this.endRun(piece, index);
        this.addSeparator(code, traits, index);
        piece = 0;
      } else if (traits & SETS_APART) {
        this.addPiece(piece);
        this.addPiece((traits | Trait.Punctuation) & ~Trait.Unspaced);
        if (traits & Trait.Ideograph) this.ideographs++;
        piece = 0;
      } else if (traits & Trait.Hangul) {
        piece |= traits;
        this.hangul++;
      } else {
        this.characters--;
      }
    }
    this.endRun(piece, length);
  }

  private addPiece(traits: number): void {
    this.runTraits |= traits;
    if (traits & Trait.LetterOrDigit) this.runWords++;
    else if (traits & Trait.Punctuation) this.runMarks++;
  }

  private endRun(lastPiece: number, end: number): void {
    this.addPiece(lastPiece);
    const { text, runStart, runTraits } = this;
    if (runTraits & this.byDictionary) {
      this.dictionaryRuns.push(text.slice(runStart, end));
    } else if (runTraits & Trait.Ideograph) {
      this.words += this.runWords + this.runMarks;
      this.marks += this.runMarks;
    } else if (runTraits & Trait.LetterOrDigit) {
      this.words++;
    }
    // A mark can join the separator before the run, and a few characters join the one after it.
    if (runTraits & Trait.Joins) this.characters -= countJoined(text.slice(Math.max(runStart - 1, 0), end + 1));
    if (runTraits !== 0) this.continueParagraph();
    this.runStart = end + 1;
    this.runTraits = this.runWords = this.runMarks = 0;
  }

  private addSeparator(code: number, traits: number, index: number): void {
    if (traits & Trait.Whitespace) this.spaces++;
    else this.continueParagraph();
    if (code !== Char.LineFeed) return;
    this.newlines++;
    if (index === 0 || codeAt(this.text, index - 1) !== Char.CarriageReturn) return;
    this.characters--;
    this.spaces--;
  }

  private continueParagraph(): void {
    if (this.newlines >= 2) this.paragraphs++;
    this.newlines = 0;
  }
}

/** @internal */
export function countWords(text: string): number {
  return new Scan(text, Trait.Unspaced).words;
}

/** @internal */
export function tally(text: string, { cjk, wordsPerMinute }: Settings<CountTextOptions>): Tally {
  const { words, ideographs, hangul, marks, characters, spaces, paragraphs } = new Scan(text, Trait.Unspaced);
  const readingLength = Math.max(words - marks - ideographs, 0) + Math.ceil(ideographs / IDEOGRAPHS_PER_WORD);
  const counts = {
    words: cjk === 'words' && ideographs > 0 ? new Scan(text, Trait.Unspaced | Trait.Ideograph).words : words,
    characters,
    charactersWithoutSpaces: characters - spaces,
    cjkCharacters: ideographs + hangul,
    paragraphs,
    readingMinutes: readingMinutes(readingLength, wordsPerMinute),
  };
  return { counts, readingLength };
}
