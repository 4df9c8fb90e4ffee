import type { Page } from '../core/layout/walk.js';
import { oneOf, optionReader, type Rules } from '../core/options/check.js';
import { TEXT_RULES } from '../core/options/rules.js';
import type { Settings, TextOptions } from '../core/options/types.js';
import { frontMatterOf } from '../outputs/markdown/front-matter.js';
import { MarkdownPage } from '../outputs/markdown/markdown-page.js';
import { writeMarkdown } from '../outputs/markdown/writer.js';
import { readMetadata } from '../page/metadata/metadata.js';
import { loadPage } from './load-page.js';

/** The options of `toMarkdown`. */
export interface MarkdownOptions extends TextOptions {
  /** Start with a YAML block of the page's metadata. Default: `false`. */
  frontMatter?: boolean | undefined;
}

/** @internal */
export const MARKDOWN_RULES: Rules<MarkdownOptions> = {
  ...TEXT_RULES,
  links: oneOf('inline', 'text', 'footnote'),
  frontMatter: oneOf(false, true),
};
const readMarkdownOptions = optionReader(MARKDOWN_RULES);

/** CommonMark with GitHub's tables, strikethrough and task lists. The page's text never becomes markup. */
export function toMarkdown(html: string, options?: MarkdownOptions): string {
  const settings = readMarkdownOptions(options);
  return markdownOfPage(loadPage(html, settings), settings);
}

/** @internal */
export function markdownOfPage(page: Page, settings: Settings<MarkdownOptions>): string {
  const body = writeMarkdown(new MarkdownPage(page, settings));
  const front = settings.frontMatter ? frontMatterOf(readMetadata(page, settings.baseUrl), settings.baseUrl) : '';
  return front === '' || body === '' ? front + body : `${front}\n\n${body}`;
}
