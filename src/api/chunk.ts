import { layOut } from '../core/layout/builder.js';
import { invalidOption, oneOf, optionReader, type Rules, wholeNumber } from '../core/options/check.js';
import { TEXT_RULES } from '../core/options/rules.js';
import type { TextOptions, TextSettings } from '../core/options/types.js';
import { CHUNK_ROLES, chunksOf } from '../outputs/chunks/chunks.js';
import type { Chunk, ChunkOptions, ChunkSettings } from '../outputs/chunks/types.js';
import { headlineOf } from '../page/metadata/head.js';
import { sectionsOf } from '../page/outline/sections.js';
import { loadPage } from './load-page.js';
import { MARKDOWN_RULES } from './to-markdown.js';

export const CHUNK_RULES: Rules<ChunkOptions> = {
  ...TEXT_RULES,
  format: oneOf('text', 'markdown'),
  size: wholeNumber(1000, 1),
  minSize: wholeNumber(0, 0),
  overlap: wholeNumber(0, 0),
  context: oneOf(false, true),
  measure: { fallback: (text) => text.length, expected: 'a function', accepts: (value) => typeof value === 'function' },
};

const readChunkOptions = optionReader(CHUNK_RULES);

export function checkChunkSizes({ size, overlap }: ChunkSettings): void {
  if (overlap >= size) throw invalidOption(`The option overlap must be less than the size of ${size}, not ${overlap}.`);
}

/** @internal Markdown has a default of its own for links. */
export function withMarkdownLinks<Given extends TextSettings>(settings: Given, options: TextOptions = {}): Given {
  return { ...settings, links: options.links ?? MARKDOWN_RULES.links.fallback };
}

/** The text in pieces for a search index or a language model, each with the headings above it and its anchor. */
export function chunk(html: string, options?: ChunkOptions): Chunk[] {
  const settings = readChunkOptions(options);
  checkChunkSizes(settings);
  const page = loadPage(html, settings);
  const layout = layOut(page, settings, { roles: CHUNK_ROLES, breaks: settings.format === 'markdown' });
  const headline = settings.context ? headlineOf(page, settings.baseUrl) : null;
  return chunksOf(page, layout, sectionsOf(layout, page), headline, withMarkdownLinks(settings, options));
}
