import { CHUNK_ROLES, chunksOf } from './chunks/chunks.js';
import type { Chunk, ChunkOptions } from './chunks/types.js';
import { layOut } from './layout/builder.js';
import { loadPage } from './load-page.js';
import { invalidOption, optionReader, type Rules, wholeNumber } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { Settings } from './options/types.js';

const CHUNK_RULES: Rules<ChunkOptions> = {
  ...TEXT_RULES,
  size: wholeNumber(1000, 1),
  overlap: wholeNumber(0, 0),
  measure: { fallback: (text) => text.length, expected: 'a function', accepts: (value) => typeof value === 'function' },
};

const readOptions = optionReader(CHUNK_RULES);

function readChunkOptions(options: ChunkOptions | undefined): Settings<ChunkOptions> {
  const settings = readOptions(options);
  const { size, overlap } = settings;
  if (overlap >= size) throw invalidOption(`The option overlap must be less than the size of ${size}, not ${overlap}.`);
  return settings;
}

/** The text in pieces for a search index or a language model, each with the headings above it and its anchor. */
export function chunk(html: string, options?: ChunkOptions): Chunk[] {
  const settings = readChunkOptions(options);
  const page = loadPage(html, settings);
  return chunksOf(layOut(page, settings, { roles: CHUNK_ROLES }), page.document, settings);
}
