import type { Layout, Span } from '../../core/layout/layout.js';
import { elementAfter, elementBefore } from '../../core/parse/nearby.js';
import { Role } from '../../core/style/box.js';
import { endOfMatch } from '../../core/text/char.js';
import { lazyPattern } from '../../core/text/memoize.js';
import { endsLikeSentence } from '../../core/text/sentences.js';
import type { Grid } from '../../page/tables/grid.js';

const TITLES = Role.Term | Role.Heading;
const SET_OFF = Role.List | Role.TermList | Role.Table | Role.Preformatted;
/** What a layout must record for `leadInTest`. */
export const LEAD_IN_ROLES = TITLES | SET_OFF | Role.Caption | Role.Url;

/** Latin, CJK, Armenian, Ethiopic, Khmer, Mongolian and Syriac, and the visarga that Indic text has for one. */
const COLON = '[:：﹕︓՝፥፦៖᠄܃-܉]|\u0903|\u0983';
/** A dash, closing quotes or a mark of direction, and then a note marker or a printed URL. */
const TRAILER = String.raw`[\p{Pd}\p{Pf}\p{Cf}"'」』]{0,4}(?: ?\[[^\s\]]{1,300}\])?`;
const afterColon = lazyPattern(String.raw`(?<=(?:${COLON})${TRAILER})[^\S\n]*\n`, 'uy');

function isCaptionAbove(span: Span): boolean {
  return span.is(Role.Caption) && elementBefore(span.element) === null && elementAfter(span.element) !== null;
}

/**
 * Makes the test of whether a lead-in ends at a position. That is a line which belongs with what follows it: a term, a
 * caption or header above its table, one that ends in a colon, or one that runs into code, a list or a table mid-sentence.
 */
export function leadInTest({ text, spans }: Layout, grids: Iterable<Grid>): (end: number) => boolean {
  const ends = new Set<number>();
  const setOffEnds = new Set<number>();
  for (const span of spans) {
    if (span.isEmpty) continue;
    const isUrlOfTitle = span.roles === Role.Url && ends.has(span.start);
    if (span.is(TITLES) || isCaptionAbove(span) || isUrlOfTitle) ends.add(span.end);
    if (!span.is(SET_OFF)) continue;
    if (!setOffEnds.has(span.previousEnd) && !endsLikeSentence(text, span.previousEnd)) ends.add(span.previousEnd);
    setOffEnds.add(span.end);
  }
  for (const { headerRange } of grids) if (headerRange !== null) ends.add(headerRange.end);
  return (end) => ends.has(end) || endOfMatch(afterColon(), text, end) !== -1;
}
