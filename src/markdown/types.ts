import type { TextOptions } from '../options/types.js';

/** The options of `toMarkdown`. */
export type MarkdownOptions = TextOptions;

export interface FrontMatterOptions {
  /** Start with a YAML block of the page's metadata. Default: `false`. */
  frontMatter?: boolean | undefined;
}
