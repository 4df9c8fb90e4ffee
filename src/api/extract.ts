import { layOut } from '../core/layout/builder.js';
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
import { tallyPage } from './count.js';
import { COUNT_TEXT_RULES } from './count-text.js';
import { loadPage } from './load-page.js';
import type { Addition, Additions, ExtractOptions, PageRecord, PageRecordWith } from './record.js';
import { MARKDOWN_RULES, markdownOfPage } from './to-markdown.js';

/** For each addition, what the record's layout must also record. */
const ROLES: Record<Addition, Role> = {
  markdown: Role.None,
  chunks: CHUNK_ROLES,
  counts: Role.None,
  tables: TABLE_ROLES,
  images: IMAGE_ROLES,
  jsonLd: Role.None,
};

export const EXTRACT_RULES: Rules<ExtractOptions> = {
  // The record's own default for links comes after that of Markdown.
  ...MARKDOWN_RULES,
  ...CHUNK_RULES,
  ...COUNT_TEXT_RULES,
  add: {
    fallback: [],
    expected: `a list of names from ${Object.keys(ROLES).join(', ')}`,
    accepts: (value) => Array.isArray(value) && value.every((name) => Object.hasOwn(ROLES, name)),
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
  const roles = settings.add.reduce((all, name) => all | ROLES[name], SECTION_ROLES | LINK_ROLES);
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
  // Markdown and counts have defaults of their own, so they look at the options as they were given.
  const additions: { [Name in Addition]: () => Additions[Name] } = {
    markdown: () => markdownOfPage(page, withMarkdownLinks(settings, options)),
    chunks: () => chunksOf(page, layout, record.sections, record.headline, withMarkdownLinks(settings, options)),
    counts: () => tallyPage(page, settings, options?.images).counts,
    tables: () => tablesOf(layout, page, settings),
    images: () => imagesOf(layout, page, targets),
    jsonLd: () => jsonLdOf(page.document.metadata),
  };
  for (const name of new Set(settings.add)) Object.assign(record, { [name]: additions[name]() });
  return record as PageRecordWith<Add>;
}
