// Reads text and class names into counts and word hashes, in one pass and in any language.
import { codeAt, LOWER_CASE_BIT } from '../text/char.js';

export enum Sort {
  Unknown,
  Lower,
  Upper,
  Digit,
  /** Han or kana: about half a word. */
  Ideograph,
  Space,
  /** Ends a sentence. */
  Stop,
  Comma,
  Colon,
  Ellipsis,
  Currency,
  Symbol,
}

const PATTERNS: [Sort, RegExp][] = [
  [Sort.Space, /[\p{White_Space}\p{Cc}\p{Cf}]/u],
  [Sort.Ideograph, /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]/u],
  [Sort.Upper, /\p{Lu}/u],
  [Sort.Lower, /[\p{L}\p{M}]/u],
  [Sort.Digit, /\p{N}/u],
  [Sort.Stop, /\p{Sentence_Terminal}/u],
  [Sort.Colon, /[:：]/],
  [Sort.Comma, /\p{Terminal_Punctuation}/u],
  [Sort.Ellipsis, /[…»›→>]/],
  [Sort.Currency, /\p{Sc}/u],
];

/** How many letters say as much as one ideograph. */
const LETTERS_PER_IDEOGRAPH = 3;
/** Only the opening words of a block are kept. */
const MOST_WORDS = 24;
const LONGEST_NAMES = 160;
const HASH_MASK = 0xffffff;
const HASH_FACTOR = 0x01000193;

const sorts = /* @__PURE__ */ new Uint8Array(0x10000);

function lookUp(code: number): Sort {
  const character = String.fromCharCode(code);
  const sort = PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? Sort.Symbol;
  sorts[code] = sort;
  return sort;
}

function sortOf(code: number): Sort {
  return sorts[code] || lookUp(code);
}

export function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, HASH_FACTOR) & HASH_MASK;
}

/** What a stretch of text is made of. */
export class Wording {
  /** In letters, without spaces. */
  length = 0;
  words = 0;
  capitals = 0;
  digits = 0;
  stops = 0;
  commas = 0;
  symbols = 0;
  prices = 0;
  ending = Sort.Unknown;
  /** Equal for equal words. */
  hash = 0;
  /** The hashes of the first words, whatever their case. Numbers of one length are one word. */
  readonly opening: number[] = [];

  read(text: string): this {
    let word = 0;
    let { length, ending, hash } = this;
    for (let index = 0, end = text.length; index < end; index++) {
      const code = codeAt(text, index);
      const sort = sortOf(code);
      if (sort <= Sort.Upper) {
        if (sort === Sort.Upper) this.capitals++;
        word = mix(word, code | LOWER_CASE_BIT);
      } else if (sort === Sort.Digit) {
        this.digits++;
        word = mix(word, Sort.Digit);
        hash = mix(hash, code);
      } else {
        if (word !== 0) hash = this.addWord(word, hash);
        word = 0;
        if (sort === Sort.Space) continue;
        if (sort === Sort.Ideograph) {
          length += LETTERS_PER_IDEOGRAPH - 1;
          hash = this.addWord(code, hash);
        } else {
          this.addPunctuation(sort, code);
        }
      }
      length++;
      ending = sort;
    }
    this.hash = word === 0 ? hash : this.addWord(word, hash);
    this.length = length;
    this.ending = ending;
    return this;
  }

  private addWord(word: number, hash: number): number {
    this.words++;
    if (this.opening.length < MOST_WORDS) this.opening.push(word);
    return mix(hash, word);
  }

  private addPunctuation(sort: Sort, code: number): void {
    if (sort === Sort.Stop) this.stops++;
    else if (sort === Sort.Comma) this.commas++;
    else if (sort === Sort.Currency) this.prices++;
    else this.symbols++;
    if (sort > Sort.Comma && this.opening.length < MOST_WORDS) this.opening.push(code);
  }
}

/**
 * Adds the hashes of the words in `names`: `postMeta-2 x` gives those of `post`, `meta`, `postmeta` and `x`.
 * Returns the hash of the first name.
 */
export function readNames(names: string, hashes: number[]): number {
  const end = Math.min(names.length, LONGEST_NAMES);
  let first = 0;
  let name = 0;
  let word = 0;
  let lastWord = 0;
  let previous = Sort.Space;
  for (let index = 0; index <= end; index++) {
    const code = index < end ? codeAt(names, index) : 0;
    const sort = sortOf(code);
    if (word !== 0 && (sort > Sort.Upper || sort > previous)) {
      hashes.push(word);
      lastWord = word;
      word = 0;
    }
    if (sort <= Sort.Upper) {
      word = mix(word, code | LOWER_CASE_BIT);
      name = mix(name, code | LOWER_CASE_BIT);
    } else if (sort === Sort.Space && name !== 0) {
      if (name !== lastWord) hashes.push(name);
      first ||= name;
      name = 0;
    }
    previous = sort;
  }
  return first;
}
