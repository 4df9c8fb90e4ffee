// Measures what each place of a page holds, and where the page's text lies.
import { commonPlace, type Place } from './places.js';
import { hasOwnProse, LEAST_TITLE_SCORE, type Sketch } from './sketch.js';

/** The lengths of the text in a place. What most pages have is fixed, and the rest is the page's own. */
export class Holdings {
  ownWords = 0;
  ownLinks = 0;
  fixedWords = 0;
  fixedLinks = 0;
  /** The part of `ownLinks` that leads to a place on the same page, as in a table of contents. */
  jumps = 0;
  linkCount = 0;
  hasImprint = false;
  /** It holds the title or prose of the page's own, or it is a part of a line and would leave a hole there. */
  mustStay = false;
  lastLine = 0;

  constructor(
    readonly place: Place,
    readonly outer: Holdings | null,
    readonly firstLine: number,
  ) {}
}

export class MeasuredPage {
  readonly holdings = new Map<Place, Holdings>();
  /** The text is the title and the page's own prose. These are the innermost place around it, and its first and last line. */
  container: Place | null = null;
  start = -1;
  end = -1;
  readonly firstProse: number;
  /** The last line with unlinked words of the page's own, prose or not. */
  lastWords = -1;

  constructor(readonly sketch: Sketch) {
    this.firstProse = sketch.lines.findIndex(hasOwnProse);
    for (const [index, line] of sketch.lines.entries()) {
      const isText = line === sketch.title || hasOwnProse(line);
      if (isText) this.container = commonPlace(this.container ?? line.place, line.place);
      if (isText) [this.start, this.end] = [this.start === -1 ? index : this.start, index];
      // A date that differs from page to page may be part of the text.
      const isImprint = line.isStamp && line.runs.every((run) => run.isFixed);
      // A running head is the template's, though its words change. So are the links of a loose bar.
      const isEcho = index === 0 && !isText && line.titleScore >= LEAST_TITLE_SCORE;
      const isLoose = line.place.names.includes('body') && !line.runs.some((run) => run.isProse);
      const isBar = isLoose && line.runs.some((run) => run.isLink && run.isFixed);
      const isDivisible = isImprint || isBar || line.runs.every((run) => run.isLink);
      for (const run of line.runs) {
        const { place, length, isLink } = run;
        const isFixed = run.isFixed || isEcho || (isBar && isLink);
        if (!isLink && !isFixed) this.lastWords = index;
        for (let held: Holdings | null = this.holdingsOf(place, index); held !== null; held = held.outer) {
          if (isLink) held[isFixed ? 'fixedLinks' : 'ownLinks'] += length;
          else held[isFixed ? 'fixedWords' : 'ownWords'] += length;
          if (place.jumps && !isFixed) held.jumps += length;
          held.linkCount += +isLink;
          held.hasImprint ||= isImprint;
          held.mustStay ||= isText || (held.place.depth > line.place.depth && !isDivisible);
          held.lastLine = index;
        }
      }
    }
  }

  /** The depth of places is bounded, so this can recurse. */
  private holdingsOf(place: Place, line: number): Holdings {
    const known = this.holdings.get(place);
    const held = known ?? new Holdings(place, place.parent && this.holdingsOf(place.parent, line), line);
    if (known === undefined) this.holdings.set(place, held);
    return held;
  }
}
