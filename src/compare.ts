import { type Comparison, type Fault, summarize } from './compare/findings.js';
import { findLeaks, findUndecodedEntities } from './compare/leaks.js';
import { findLosses } from './compare/losses.js';
import { NaiveText } from './compare/naive.js';
import { loadPage } from './load-page.js';
import type { TextOptions } from './options/types.js';
import type { Markup } from './parse/document-parser.js';
import type { Text } from './parse/tree.js';
import type { WhiteSpace } from './style/box.js';
import { readTextOptions } from './to-text.js';
import { walk } from './walk/walk.js';
import { OffsetLog } from './write/offset-log.js';
import { plainText } from './write/plain-text.js';
import { PlainWriter } from './write/plain-writer.js';
import { RangeSink } from './write/range-sink.js';

class RecordingWriter extends PlainWriter {
  readonly readTexts: Text[] = [];

  override text(text: Text, whiteSpace: WhiteSpace): void {
    this.readTexts.push(text);
    super.text(text, whiteSpace);
  }
}

/** A comparison, with the place of each fault for the reports to mark. */
export function locateFaults(html: string, options?: TextOptions): Comparison & { faults: Fault[] } {
  const settings = readTextOptions(options);
  const markup: Markup[] = [];
  const page = loadPage(html, settings, { needsEveryElement: true, onMarkup: (span) => markup.push(span) });
  const naive = new NaiveText(html);

  // URLs and cell separators are our additions, which the regex cannot be said to lose.
  const offsets = new OffsetLog(html);
  const sink = new RangeSink(offsets);
  const writer = new RecordingWriter(sink, page, { ...settings, links: 'text', cellSeparator: '\t' });
  walk(page, writer);
  const bare = sink.toString();
  const text = settings.links === 'text' && settings.cellSeparator === '\t' ? bare : plainText(page, settings);

  const faults = findLeaks(html, naive, markup, writer.readTexts).concat(
    findUndecodedEntities(html, naive, writer.readTexts),
    findLosses({ html, text: bare, offsets: offsets.toArray() }, naive),
  );
  const findings = summarize(faults, ({ kind }) => (kind === 'lost-text' ? bare : naive.text));
  return {
    text,
    naive: naive.text,
    findings,
    faults: faults.filter(({ kind }) => kind !== 'lost-text' || text === bare),
  };
}

/** The right text beside what a tag-stripping regex gives, and each way in which the regex went wrong on this input. */
export function compare(html: string, options?: TextOptions): Comparison {
  const { text, naive, findings } = locateFaults(html, options);
  return { text, naive, findings };
}
