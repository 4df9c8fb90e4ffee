import { loadPage } from './load-page.js';
import { readMetadata } from './metadata/metadata.js';
import { oneOf, optionReader, type Rules } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import type { ExtractOptions } from './options/types.js';
import type { PageRecord } from './record.js';
import { walk } from './walk/walk.js';
import { OffsetLog } from './write/offset-log.js';
import { OutlineWriter } from './write/outline-writer.js';
import { RangeSink } from './write/range-sink.js';

export const EXTRACT_RULES: Rules<ExtractOptions> = { ...TEXT_RULES, offsets: oneOf(false, true) };
export const readExtractOptions = optionReader(EXTRACT_RULES);

/** A record for a search index: the text with its title, sections and links, from one parse and one walk. */
export function extract(html: string, options?: ExtractOptions): PageRecord {
  const settings = readExtractOptions(options);
  const page = loadPage(html, settings, { needsEveryElement: true });
  const offsets = settings.offsets ? new OffsetLog(html) : null;
  const sink = new RangeSink(offsets);
  const writer = new OutlineWriter(sink, page, settings);
  walk(page, writer);
  const text = sink.toString();
  return {
    text,
    ...readMetadata(page, settings.baseUrl),
    sections: writer.sections(text),
    links: writer.links(text),
    ...(offsets && { offsets: offsets.toArray() }),
  };
}
