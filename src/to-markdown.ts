import { loadPage } from './load-page.js';
import { frontMatterOf } from './markdown/front-matter.js';
import { PageMarkdown } from './markdown/page-markdown.js';
import type { MarkdownOptions } from './markdown/types.js';
import { readMetadata } from './metadata/metadata.js';
import { oneOf, optionReader, type Rules } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { Settings } from './options/types.js';
import type { Page } from './walk/walk.js';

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
  const body = new PageMarkdown(page, settings).write();
  const front = settings.frontMatter ? frontMatterOf(readMetadata(page, settings.baseUrl), settings.baseUrl) : '';
  return front === '' || body === '' ? front + body : `${front}\n\n${body}`;
}
