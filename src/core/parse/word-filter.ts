// Finds which of some words an attribute may hold, by their hashes, without cutting the value out of the source.
import { Char, codeAt } from '../text/char.js';
import { fingerprintAt, spread } from '../text/name-table.js';

/** In place of a word, for an attribute that need only be there. */
export const ANY_VALUE = '';

const NAME_BITS = 12;
const WORD_BITS = 15;

/** A word's hash starts as the fingerprint of its attribute's name. */
function nextHash(hash: number, code: number): number {
  return ((hash << 7) - hash + code) | 0;
}

/** It misses none of its words, and may find a few that are not there. */
export class WordFilter {
  private readonly names = new Uint8Array(2 ** NAME_BITS);
  private readonly words = new Int32Array(2 ** WORD_BITS / 32);

  /** Returns the key by which `search` will report it. */
  add(name: string, word: string): number {
    const print = fingerprintAt(name, 0, name.length);
    const hash = word.split('').reduce((sum, letter) => nextHash(sum, codeAt(letter, 0)), print);
    const key = spread(hash, WORD_BITS);
    this.names[spread(print, NAME_BITS)] = 1;
    (this.words[key >> 5] as number) |= 1 << key;
    return key;
  }

  hasName(print: number): boolean {
    return this.names[spread(print, NAME_BITS)] === 1;
  }

  /**
   * The keys found so far, with those for the value from `start` to `end`. Null is for none.
   * It gives up, with undefined, at an ampersand: a character reference could spell any word.
   */
  search(print: number, text: string, start: number, end: number, soFar: number[] | null): number[] | null | undefined {
    // Told that it is an integer, the engine keeps the hash in a register.
    const seed = print | 0;
    let keys = this.withKey(soFar, seed);
    let hash = seed;
    for (let index = start; index < end; index++) {
      const code = codeAt(text, index);
      if (code > Char.Ampersand) {
        hash = nextHash(hash, code);
      } else {
        if (code === Char.Ampersand) return undefined;
        keys = this.withKey(keys, hash);
        hash = seed;
      }
    }
    return this.withKey(keys, hash);
  }

  private withKey(keys: number[] | null, hash: number): number[] | null {
    const key = spread(hash, WORD_BITS);
    if (((this.words[key >> 5] as number) & (1 << key)) === 0) return keys;
    return keys === null ? [key] : keys.includes(key) ? keys : keys.concat(key);
  }
}
