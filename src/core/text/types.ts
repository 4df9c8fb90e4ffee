import type { TextOptions } from '../options/types.js';

/** The options of `countText`. */
export interface CountTextOptions {
  /** The reading speed. Default: 238. */
  wordsPerMinute?: number | undefined;
  /** How Chinese and Japanese are counted: by `'characters'`, as word processors do (the default), or by a dictionary's `'words'`. */
  cjk?: 'characters' | 'words' | undefined;
}

/** The options of `count`. */
export interface CountOptions extends TextOptions, CountTextOptions {}

/** The options of `truncate`. */
export interface TruncateOptions {
  /** The greatest `.length` of the result, ellipsis included. Default: 160, unless `words` or `sentences` is given. */
  length?: number | undefined;
  /** The most words, as `countText` counts them. */
  words?: number | undefined;
  /** The most sentences. */
  sentences?: number | undefined;
  /** What marks a cut. Default: `'…'`. */
  ellipsis?: string | undefined;
}

/** The options of `excerpt`. */
export interface ExcerptOptions extends TextOptions, TruncateOptions {
  /** Start at the first real paragraph. Default: `false`. */
  lead?: boolean | undefined;
}
