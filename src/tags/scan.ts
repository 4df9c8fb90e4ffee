import { DocumentParser, type TagMarkup } from '../parse/document-parser.js';
import { sieveFor } from '../parse/sieve.js';
import { hidesText, swallowsText } from '../style/hiding.js';

const LARGEST_BATCH = 256;

/**
 * The tags of a string, read only as far as they are asked for.
 * What counts as a tag depends on the elements that are open, so the real parser runs, but it keeps no tree.
 */
export function* scanTags(html: string): Generator<TagMarkup, void> {
  let batch: TagMarkup[] = [];
  let batchSize = 1;
  const parser = new DocumentParser(html, {
    maxNodes: Number.POSITIVE_INFINITY,
    unwrapsCdata: false,
    readsPlaceholders: false,
    sieve: sieveFor(['hidden', 'popover'], new Map()),
    mayHide: hidesText,
    discardsTree: true,
    swallowsText,
    onMarkup(markup) {
      if ('name' in markup && batch.push(markup) === batchSize) parser.tokenizer.pause();
    },
  });
  parser.parse();
  while (batch.length === batchSize) {
    yield* batch;
    batch = [];
    batchSize = Math.min(2 * batchSize, LARGEST_BATCH);
    parser.tokenizer.resume();
  }
  yield* batch;
}
