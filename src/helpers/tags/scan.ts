import { Scanner, type TagMarkup } from '../../core/parse/scanner.js';

const LONGEST_STEP = 4096;

/**
 * The tags of a string, read only as far as they are asked for.
 * What counts as a tag depends on the elements that are open, so the real parser runs, but it keeps no tree.
 */
export function* scanTags(html: string): Generator<TagMarkup, void> {
  const found: TagMarkup[] = [];
  const scanner = new Scanner(html, {
    maxNodes: Number.POSITIVE_INFINITY,
    unwrapsCdata: false,
    readsPlaceholders: false,
    keepsTree: false,
    onMarkup(markup) {
      if ('name' in markup) found.push(markup);
    },
  });
  for (let step = 1; scanner.position < html.length; step = Math.min(2 * step, LONGEST_STEP)) {
    scanner.readUpTo(Math.min(scanner.position + step, html.length));
    yield* found.splice(0);
  }
}
