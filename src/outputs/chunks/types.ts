import type { Settings, TextOptions } from '../../core/options/types.js';

/** The options of `chunk`. */
export interface ChunkOptions extends TextOptions {
  /** `'markdown'` makes each chunk Markdown that renders on its own. Default: `'text'`. */
  format?: 'text' | 'markdown' | undefined;
  /** The most that a chunk may measure. Default: 1000. */
  size?: number | undefined;
  /** A section that measures less joins the next, where both fit. Default: 0. */
  minSize?: number | undefined;
  /** The most that a chunk repeats of the one before it. Default: 0. */
  overlap?: number | undefined;
  /** Give each chunk a `context`. `size` then bounds that, a blank line and the text together. Default: `false`. */
  context?: boolean | undefined;
  /** The size of a text, such as a tokenizer's count. Default: its `.length`. */
  measure?: ((text: string) => number) | undefined;
}

/** A piece of a page's text. */
export interface Chunk {
  /** Plain text, or Markdown with `format: 'markdown'`. */
  text: string;
  /** Where it starts in what `toText` gives with the same options. */
  start: number;
  end: number;
  /** The headings above it, down to that of its section. */
  path: string[];
  /** The id that links to its section, if the page has one. */
  anchor: string | null;
  /** If it starts below the header of a table, that header. */
  tableHeader: string | null;
  /** With `context: true`: the page's headline and the path, as in `Harbour guide > Piers`. Embed it ahead of the text. */
  context?: string;
}

export type ChunkSettings = Settings<ChunkOptions>;
