// Reads text and class names into counts and hashes, in one pass and in any language.
import { codeAt, LOWER_CASE_BIT } from '../text/char.js';

/** Of a character. Those up to `Digit` make up words. */
export enum Sort {
  Unknown,
  Lower,
  Upper,
  Digit,
  /** Han, kana or Hangul, each of which counts as a word. */
  Ideograph,
  Space,
  Currency,
  Symbol,
  /** Says that there is more elsewhere. */
  Ellipsis,
  Colon,
  /** Ends a sentence. */
  Stop,
}

const PATTERNS: [Sort, RegExp][] = [
  [Sort.Space, /[\p{White_Space}\p{Cc}\p{Cf}]/u],
  [Sort.Ideograph, /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}ー]/u],
  [Sort.Upper, /\p{Lu}/u],
  [Sort.Lower, /[\p{L}\p{M}]/u],
  [Sort.Digit, /\p{N}/u],
  [Sort.Stop, /\p{Sentence_Terminal}/u],
  [Sort.Colon, /[:：]/],
  [Sort.Ellipsis, /[…»›→>]/],
  [Sort.Currency, /\p{Sc}/u],
];

/** How many letters say as much as one ideograph. */
const LETTERS_PER_IDEOGRAPH = 3;
const LONGEST_NAMES = 120;
const HASH_FACTOR = 0x9e3779b1;
/** The hash of a name is the top 18 of a word's 30 bits. */
const NAME_SHIFT = 12;
export const NAME_HASHES = 1 << 18;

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

export function isAllSpace(text: string): boolean {
  for (let index = 0; index < text.length; index++) if (sortOf(codeAt(text, index)) !== Sort.Space) return false;
  return true;
}

/** Gives 30 bits, which the engine stores without a box. */
export function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, HASH_FACTOR) >>> 2;
}

/** What a stretch of text is made of. */
export abstract class Wording {
  /** In letters, without spaces. */
  length = 0;
  digits = 0;
  hasPrice = false;
  ending = Sort.Unknown;

  /** Gets the hash of each word, whatever its case. */
  protected abstract addWord(word: number): void;

  read(text: string): void {
    let word = 0;
    let { length, ending } = this;
    for (let index = 0, end = text.length; index < end; index++) {
      const code = codeAt(text, index);
      let sort = sortOf(code);
      if (sort <= Sort.Digit) {
        if (sort === Sort.Digit) this.digits++;
        word = mix(word, code | LOWER_CASE_BIT);
      } else {
        if (word !== 0) this.addWord(word);
        word = 0;
        if (sort === Sort.Space) continue;
        if (sort === Sort.Ideograph) {
          length += LETTERS_PER_IDEOGRAPH - 1;
          this.addWord(code);
        } else if (sort === Sort.Currency) {
          this.hasPrice = true;
        } else if (sort === Sort.Stop && (ending === Sort.Stop || ending === Sort.Ellipsis)) {
          sort = Sort.Ellipsis;
        }
      }
      length++;
      ending = sort;
    }
    if (word !== 0) this.addWord(word);
    this.length = length;
    this.ending = ending;
  }
}

/**
 * Adds the hashes of the words in `names`: `postMeta-2 x` gives those of `post`, `meta`, `postmeta` and `x`.
 * Returns a hash of the first name.
 */
export function readNames(names: string, hashes: number[]): number {
  const end = Math.min(names.length, LONGEST_NAMES);
  if (end === 0) return 0;
  let first = 0;
  let name = 0;
  let word = 0;
  let lastWord = 0;
  let previous = Sort.Space;
  for (let index = 0; index <= end; index++) {
    const code = index < end ? codeAt(names, index) : 0;
    const sort = sortOf(code);
    if (word !== 0 && (sort > Sort.Upper || sort > previous)) {
      hashes.push(word >> NAME_SHIFT);
      lastWord = word;
      word = 0;
    }
    if (sort <= Sort.Upper) {
      word = mix(word, code | LOWER_CASE_BIT);
      name = mix(name, code | LOWER_CASE_BIT);
    } else if (sort === Sort.Space && name !== 0) {
      if (name !== lastWord) hashes.push(name >> NAME_SHIFT);
      first ||= name;
      name = 0;
    }
    previous = sort;
  }
  return first;
}
