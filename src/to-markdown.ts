import { layOut } from './layout/builder.js';
import { LinkTargets } from './links/link-targets.js';
import { loadPage } from './load-page.js';
import { Destinations } from './markdown/destinations.js';
import { frontMatterOf } from './markdown/front-matter.js';
import type { FrontMatterOptions, MarkdownOptions } from './markdown/types.js';
import { MARKDOWN_ROLES, markdownOf, NO_ALT } from './markdown/writer.js';
import { readMetadata } from './metadata/metadata.js';
import { oneOf, optionReader, type Rules } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { Settings } from './options/types.js';
import { detach } from './text/detach.js';
import type { Page } from './walk/walk.js';

export const MARKDOWN_RULES: Rules<MarkdownOptions & FrontMatterOptions> = {
  ...TEXT_RULES,
  links: oneOf('inline', 'text', 'footnote'),
  frontMatter: oneOf(false, true),
};
const readMarkdownOptions = optionReader(MARKDOWN_RULES);

/** CommonMark with GitHub's tables, strikethrough and task lists. The page's text never becomes markup. */
export function toMarkdown(html: string, options?: MarkdownOptions & FrontMatterOptions): string {
  const settings = readMarkdownOptions(options);
  return markdownOfPage(loadPage(html, settings), settings);
}

export function markdownOfPage(page: Page, settings: Settings<MarkdownOptions & FrontMatterOptions>): string {
  const destinations = new Destinations(
    new LinkTargets(page.document, settings.baseUrl, settings.rewriteUrl),
    settings,
  );
  const layout = layOut(
    page,
    { ...settings, links: 'text', lists: 'tight' },
    {
      roles: MARKDOWN_ROLES,
      breaks: true,
      linesInCells: true,
      trailingSpaces: true,
      standIn: (image) => (destinations.isPicture(image) ? NO_ALT : ''),
    },
  );
  const body = markdownOf(layout, destinations, settings);
  const front = settings.frontMatter ? frontMatterOf(readMetadata(page, settings.baseUrl), settings.baseUrl) : '';
  return detach(front === '' || body === '' ? front + body : `${front}\n\n${body}`);
}
