import type { Layout, Span } from '../../core/layout/layout.js';
import { elementAfter, elementBefore } from '../../core/parse/nearby.js';
import { Role } from '../../core/style/box.js';
import { endOfMatch } from '../../core/text/char.js';
import { lazyPattern } from '../../core/text/memoize.js';
import { endsLikeSentence } from '../../core/text/sentences.js';
import type { Grid } from '../../page/tables/grid.js';

const TITLES = Role.Term | Role.Heading;
const SET_OFF = Role.List | Role.TermList | Role.Table | Role.Preformatted;
/** What a layout must record for `LeadIns`. */
export const LEAD_IN_ROLES = TITLES | SET_OFF | Role.Caption | Role.Url;

/** Latin, CJK, Armenian, Ethiopic, Khmer, Mongolian and Syriac, and the visarga that Indic text has for one. */
const COLON = '[:：﹕︓՝፥፦៖᠄܃-܉]|\u0903|\u0983';
/** A dash, closing quotes or a mark of direction, and then a note marker or a printed URL. */
const TRAILER = String.raw`[\p{Pd}\p{Pf}\p{Cf}"'」』]{0,4}(?: ?\[[^\s\]]{1,300}\])?`;
const afterColon = /* @__PURE__ */ lazyPattern(String.raw`(?<=(?:${COLON})${TRAILER})[^\S\n]*\n`, 'uy');

function isCaptionAbove(span: Span): boolean {
  return span.is(Role.Caption) && elementBefore(span.element) === null && elementAfter(span.element) !== null;
}

/**
 * The lines that belong with what follows them: a term, a caption or a header above its table, a line that ends in a
 * colon, and one that runs on into code, a list or a table without ending its sentence.
 */
export class LeadIns {
  private readonly text: string;
  private readonly ends = new Set<number>();

  constructor({ text, spans }: Layout, grids: Iterable<Grid>) {
    this.text = text;
    const setOffEnds = new Set<number>();
    for (const span of spans) {
      if (span.isEmpty) continue;
      const isUrlOfTitle = span.roles === Role.Url && this.ends.has(span.start);
      if (span.is(TITLES) || isCaptionAbove(span) || isUrlOfTitle) this.ends.add(span.end);
      if (!span.is(SET_OFF)) continue;
      const { previousEnd } = span;
      if (!setOffEnds.has(previousEnd) && !endsLikeSentence(text, previousEnd)) this.ends.add(previousEnd);
      setOffEnds.add(span.end);
    }
    for (const { headerRange } of grids) if (headerRange !== null) this.ends.add(headerRange.end);
  }

  endsAt(position: number): boolean {
    return this.ends.has(position) || endOfMatch(afterColon(), this.text, position) !== -1;
  }
}
