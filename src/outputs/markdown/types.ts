import type { TextOptions } from '../../core/options/types.js';

/** The options of `toMarkdown`. */
export interface MarkdownOptions extends TextOptions {
  /** Start with a YAML block of the page's metadata. Default: `false`. */
  frontMatter?: boolean | undefined;
}
