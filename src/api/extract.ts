import { layOut } from '../core/layout/builder.js';
import type { Layout } from '../core/layout/layout.js';
import type { Page } from '../core/layout/walk.js';
import { LinkTargets } from '../core/links/link-targets.js';
import { oneOf, optionReader, type Rules } from '../core/options/check.js';
import type { Settings } from '../core/options/types.js';
import { Role } from '../core/style/box.js';
import { CHUNK_ROLES, chunksOf } from '../outputs/chunks/chunks.js';
import { IMAGE_ROLES, imagesOf } from '../page/images/images.js';
import { jsonLdOf } from '../page/metadata/json-ld.js';
import { readMetadata } from '../page/metadata/metadata.js';
import { LINK_ROLES, linksOf } from '../page/outline/links.js';
import { SECTION_ROLES, sectionsOf } from '../page/outline/sections.js';
import { TABLE_ROLES } from '../page/tables/grids.js';
import { tablesOf } from '../page/tables/tables.js';
import { CHUNK_RULES, checkChunkSizes, withMarkdownLinks } from './chunk.js';
import { countPage } from './count.js';
import { COUNT_TEXT_RULES } from './count-text.js';
import { loadPage } from './load-page.js';
import type { Addition, Additions, ExtractOptions, PageRecord, PageRecordWith } from './record.js';
import { MARKDOWN_RULES, markdownOfPage } from './to-markdown.js';

/** What the record has been made from. */
interface Groundwork {
  page: Page;
  layout: Layout;
  record: PageRecord;
  targets: LinkTargets;
  settings: Settings<ExtractOptions>;
  /** As the caller gave them, since some defaults differ from one output to another. */
  options: ExtractOptions;
}

/** For each addition, what the record's layout must also record, and how the field is made. */
const ADDITIONS: { [Name in Addition]: { roles: Role; read(groundwork: Groundwork): Additions[Name] } } = {
  markdown: {
    roles: Role.None,
    read: ({ page, settings, options }) => markdownOfPage(page, withMarkdownLinks(settings, options)),
  },
  chunks: {
    roles: CHUNK_ROLES,
    read: ({ page, layout, record, settings, options }) =>
      chunksOf(page, layout, record.sections, record.headline, withMarkdownLinks(settings, options)),
  },
  counts: { roles: Role.None, read: ({ page, settings, options }) => countPage(page, settings, options.images) },
  tables: { roles: TABLE_ROLES, read: ({ layout, page, settings }) => tablesOf(layout, page, settings) },
  images: { roles: IMAGE_ROLES, read: ({ layout, page, targets }) => imagesOf(layout, page, targets) },
  jsonLd: { roles: Role.None, read: ({ page }) => jsonLdOf(page.document.metadata) },
};

export const EXTRACT_RULES: Rules<ExtractOptions> = {
  // The record's own default for links comes after that of Markdown.
  ...MARKDOWN_RULES,
  ...CHUNK_RULES,
  ...COUNT_TEXT_RULES,
  add: {
    fallback: [],
    expected: `a list of names from ${Object.keys(ADDITIONS).join(', ')}`,
    accepts: (value) => Array.isArray(value) && value.every((name) => Object.hasOwn(ADDITIONS, name)),
  },
  offsets: oneOf(false, true),
};

const readExtractOptions = optionReader(EXTRACT_RULES);

/** @internal Options that contradict each other matter only where they are used. */
export function checkExtractSettings(settings: Settings<ExtractOptions>): void {
  if (settings.add.includes('chunks')) checkChunkSizes(settings);
}

/** A record for a search index: the text with its metadata, sections and links, and what `add` names, from one parse. */
export function extract<const Add extends readonly Addition[] = []>(
  html: string,
  options?: ExtractOptions<Add>,
): PageRecordWith<Add> {
  const settings = readExtractOptions(options);
  checkExtractSettings(settings);
  const page = loadPage(html, settings);
  const roles = settings.add.reduce((all, name) => all | ADDITIONS[name].roles, SECTION_ROLES | LINK_ROLES);
  const layout = layOut(page, settings, { roles, breaks: settings.format === 'markdown', offsets: settings.offsets });
  const targets = new LinkTargets(page.document, settings.baseUrl, settings.rewriteUrl);
  const record: PageRecord = {
    text: layout.text,
    ...readMetadata(page, settings.baseUrl),
    confidence: page.confidence,
    sections: sectionsOf(layout, page),
    links: linksOf(layout, targets),
  };
  if (layout.offsets !== null) record.offsets = layout.offsets;
  const groundwork: Groundwork = { page, layout, record, targets, settings, options: options ?? {} };
  for (const name of new Set(settings.add)) Object.assign(record, { [name]: ADDITIONS[name].read(groundwork) });
  return record as PageRecordWith<Add>;
}
