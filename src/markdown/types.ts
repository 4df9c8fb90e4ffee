import type { TextOptions } from '../options/types.js';

/** The options of `toMarkdown`. */
export type MarkdownOptions = TextOptions;
