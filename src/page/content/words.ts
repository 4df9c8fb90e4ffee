// Reads text and class names into hashes of words, in any language.
import { codeAt, LOWER_CASE_BIT } from '../../core/text/char.js';
import { once } from '../../core/text/memoize.js';
import { CHINESE_OR_JAPANESE } from '../../core/text/scripts.js';
import { SENTENCE_MARKS } from '../../core/text/sentences.js';

/** Those up to `Digit` make up words. */
export enum Category {
  Unknown,
  Lower,
  Upper,
  Digit,
  Space,
  /** Han, kana or Hangul. Each pair of them counts as a word. */
  Ideograph,
  Currency,
  Symbol,
  /** Says that there is more elsewhere. */
  Ellipsis,
  Colon,
  /** Ends a sentence. */
  Stop,
}

const patterns = once((): [Category, RegExp][] => [
  [Category.Space, /[\p{White_Space}\p{Cc}\p{Cf}]/u],
  [Category.Ideograph, new RegExp(`[${CHINESE_OR_JAPANESE}\\p{sc=Hang}]`, 'u')],
  [Category.Upper, /\p{Lu}/u],
  [Category.Lower, /[\p{L}\p{M}]/u],
  [Category.Digit, /\p{N}/u],
  [Category.Stop, new RegExp(`[${SENTENCE_MARKS}]`, 'u')],
  [Category.Colon, /[:：]/],
  [Category.Ellipsis, /[…»›→>]/],
  [Category.Currency, /\p{Sc}/u],
]);

/** How many letters say as much as one ideograph. */
const LETTERS_PER_IDEOGRAPH = 3;
/** The words of a text after these are only measured. */
const MOST_WORDS = 10;
const LONGEST_NAMES = 80;
const COPYRIGHT = 0xa9;
/** A word of text starts from another hash than a class name, so that `share` can weigh differently as each. */
const TEXT_SEED = 1;

const categories = /* @__PURE__ */ new Uint8Array(0x10000);

function lookUp(code: number): Category {
  const character = String.fromCharCode(code);
  const category = patterns().find(([, pattern]) => pattern.test(character))?.[0] ?? Category.Symbol;
  categories[code] = category;
  return category;
}

function categoryOf(code: number): Category {
  return categories[code] || lookUp(code);
}

export function isAllSpace(text: string): boolean {
  for (let index = 0, end = text.length; index < end; index++) {
    if (categoryOf(codeAt(text, index)) !== Category.Space) return false;
  }
  return true;
}

/** Gives 30 bits, which the engine stores without a box. */
export function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) >>> 2;
}

/** Reads one text after another, each in any number of pieces. */
export class TextReader {
  /** The hashes of the first words of every text so far, whatever their case. */
  readonly words: number[] = [];
  /** Where the words of this text start. */
  start = 0;
  /** In letters, without spaces. */
  length = 0;
  digits = 0;
  hasCurrency = false;
  /** Of the last character that is no space. */
  ending = Category.Unknown;
  private word = TEXT_SEED;
  private ideograph = 0;

  read(text: string): void {
    const end = text.length;
    const index = this.readWords(text, end);
    if (index < end) this.measure(text, index, end);
    this.readEnding(text, end);
  }

  endWord(): void {
    if (this.word !== TEXT_SEED) this.words.push(this.word);
    this.word = TEXT_SEED;
  }

  startText(): void {
    this.start = this.words.length;
    this.length = this.digits = this.ideograph = 0;
    this.hasCurrency = false;
    this.ending = Category.Unknown;
  }

  /** Returns how far it got. */
  private readWords(text: string, end: number): number {
    const { words } = this;
    const most = this.start + MOST_WORDS;
    if (words.length >= most) return 0;
    let { word, length } = this;
    let index = 0;
    for (; index < end; index++) {
      const code = codeAt(text, index);
      const category = categoryOf(code);
      if (category <= Category.Digit) {
        if (category === Category.Digit) this.digits++;
        // All numbers of one length are the same word.
        word = mix(word, category === Category.Digit ? category : code | LOWER_CASE_BIT);
        length++;
        continue;
      }
      if (word !== TEXT_SEED) words.push(word);
      word = TEXT_SEED;
      if (words.length >= most) break;
      if (category === Category.Space) continue;
      length++;
      if (category === Category.Currency) this.hasCurrency = true;
      if (category === Category.Ideograph) {
        length += LETTERS_PER_IDEOGRAPH - 1;
        if (this.ideograph !== 0) words.push(mix(mix(TEXT_SEED, this.ideograph), code));
      } else if (code === COPYRIGHT) words.push(mix(TEXT_SEED, code));
      this.ideograph = category === Category.Ideograph ? code : 0;
    }
    this.word = word;
    this.length = length;
    return index;
  }

  private measure(text: string, start: number, end: number): void {
    let { length } = this;
    for (let index = start; index < end; index++) {
      const category = categoryOf(codeAt(text, index));
      length += category === Category.Ideograph ? LETTERS_PER_IDEOGRAPH : +(category !== Category.Space);
    }
    this.length = length;
  }

  private readEnding(text: string, end: number): void {
    let last = end - 1;
    while (last >= 0 && categoryOf(codeAt(text, last)) === Category.Space) last--;
    if (last < 0) return;
    const ending = categoryOf(codeAt(text, last));
    const before = last === 0 ? this.ending : categoryOf(codeAt(text, last - 1));
    const continuesDots = before === Category.Stop || before === Category.Ellipsis;
    this.ending = continuesDots && ending === Category.Stop ? Category.Ellipsis : ending;
  }
}

/** A name that opens with one of these is a state: `has-sticky-footer` does not make its element a footer. */
const STATES = ['has', 'with'].map((word) => [...word].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 0));

/**
 * Adds the hashes of the words in `names`: `postMeta-2 x` gives those of `post`, `meta`, `post meta` and `x`.
 * Returns a hash of the first name.
 */
export function readNames(names: string | undefined, hashes: number[]): number {
  if (names === undefined) return 0;
  const end = Math.min(names.length, LONGEST_NAMES);
  let first = 0;
  let name = 0;
  let word = 0;
  let words = 0;
  /** Where the hashes of this name start if it is a state, or else -1. */
  let start = -1;
  let previous = Category.Space;
  for (let index = 0; index <= end; index++) {
    const code = index < end ? codeAt(names, index) : 0;
    const category = categoryOf(code);
    if (word !== 0 && (category > Category.Upper || category > previous)) {
      if (words === 0) start = STATES.includes(word) ? hashes.length : -1;
      hashes.push(word);
      name = mix(name, word);
      words++;
      word = 0;
    }
    if (category <= Category.Upper) {
      word = mix(word, code | LOWER_CASE_BIT);
    } else if (category === Category.Space) {
      if (words > 1) hashes.push(name);
      if (words > 1 && start >= 0) hashes.length = start;
      else first ||= name;
      name = words = 0;
    }
    previous = category;
  }
  return first;
}

/** The one of its hashes that stands for all of it. */
export function hashOfName(name: string): number {
  const hashes: number[] = [];
  readNames(name, hashes);
  return hashes.at(-1) as number;
}
