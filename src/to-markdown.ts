import { layOut } from './layout/builder.js';
import { LinkTargets } from './links/link-targets.js';
import { loadPage } from './load-page.js';
import { Destinations } from './markdown/destinations.js';
import { MARKDOWN_ROLES, markdownOf, NO_ALT } from './markdown/writer.js';
import { oneOf, optionReader } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { TextOptions } from './options/types.js';
import { detach } from './text/detach.js';

const readMarkdownOptions = optionReader<TextOptions>({
  ...TEXT_RULES,
  links: oneOf('inline', 'text', 'footnote'),
});

/** CommonMark with GitHub's tables, strikethrough and task lists. The page's text never becomes markup. */
export function toMarkdown(html: string, options?: TextOptions): string {
  const settings = readMarkdownOptions(options);
  const page = loadPage(html, settings);
  const destinations = new Destinations(new LinkTargets(page.document, settings.baseUrl), settings);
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
  return detach(markdownOf(layout, destinations, settings));
}
