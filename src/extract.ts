import { layOut } from './layout/builder.js';
import { LinkTargets } from './links/link-targets.js';
import { loadPage } from './load-page.js';
import { readMetadata } from './metadata/metadata.js';
import { oneOf, optionReader, type Rules } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import { linksOf } from './outline/links.js';
import { SECTION_ROLES, sectionsOf } from './outline/sections.js';
import type { ExtractOptions, PageRecord } from './record.js';
import { Role } from './style/box.js';

export const EXTRACT_RULES: Rules<ExtractOptions> = { ...TEXT_RULES, offsets: oneOf(false, true) };
export const readExtractOptions = optionReader(EXTRACT_RULES);

/** A record for a search index: the text with its title, sections and links, from one parse and one walk. */
export function extract(html: string, options?: ExtractOptions): PageRecord {
  const settings = readExtractOptions(options);
  const page = loadPage(html, settings);
  const layout = layOut(page, settings, { roles: SECTION_ROLES | Role.Link, offsets: settings.offsets });
  return {
    text: layout.text,
    ...readMetadata(page, settings.baseUrl),
    sections: sectionsOf(layout, page.document),
    links: linksOf(layout, new LinkTargets(page.document, settings.baseUrl)),
    ...(layout.offsets && { offsets: layout.offsets }),
  };
}
