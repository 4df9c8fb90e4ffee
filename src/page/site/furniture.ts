// Judges each place of each page, by where it stands and by how much of it the other pages repeat.
import { Role } from '../../core/style/box.js';
import { closest, commonPlace, type Place } from './places.js';
import { hasOwnProse, type Sketch, type SketchedLine } from './sketch.js';

export enum Verdict {
  Furniture,
  /** It may go along with furniture of the same name, but is no reason to exclude anything. */
  Doubtful,
  Text,
}

export interface JudgedPlace {
  page: Sketch;
  place: Place;
  verdict: Verdict;
}

/** The lengths of the text in a place. What most pages have is fixed, and the rest is the page's own. */
class Holdings {
  ownWords = 0;
  ownLinks = 0;
  fixedWords = 0;
  fixedLinks = 0;
  /** The part of `ownLinks` that leads to a place on the same page, as in a table of contents. */
  jumps = 0;
  linkCount = 0;
  /** It holds the title or prose of the page's own, or it is a part of a line and would leave a hole there. */
  mustStay = false;
  lastLine = 0;

  constructor(
    readonly place: Place,
    readonly outer: Holdings | null,
    readonly firstLine: number,
  ) {}
}

const SAYS_FURNITURE =
  /(?<!u)nav(?!y|al)|breadcrumb|sidebar|footer|contentinfo|banner|share(?!d)|pager|pagination|^#?header$|^aside$/i;
/** Furniture may have this many characters that change from page to page, such as a date. */
const FEW_CHARACTERS = 120;
/** A shorter text that every page has is a label, such as "Weight". */
const LONGEST_LABEL = 30;

/** The headings and links inside a sidebar go by its name, so they can go even where the sidebar itself must stay. */
function isCalledFurniture(held: Holdings | null): boolean {
  if (held === null || held.mustStay) return false;
  return (
    held.place.names.some((name) => SAYS_FURNITURE.test(name)) || (held.ownWords === 0 && isCalledFurniture(held.outer))
  );
}

/** Where a page's text lies, and what each of its places holds. */
class Extent {
  readonly holdings = new Map<Place, Holdings>();
  /** The innermost place around the title and the page's own prose, and their first and last lines. */
  container: Place | null = null;
  start = -1;
  end = -1;
  /** The last line with unlinked words of the page's own, prose or not. */
  private lastWords = -1;
  private readonly firstProse: number;

  constructor(
    readonly page: Sketch,
    private readonly title: SketchedLine | undefined,
  ) {
    this.firstProse = page.lines.findIndex(hasOwnProse);
    for (const [index, line] of page.lines.entries()) {
      const isText = line === title || hasOwnProse(line);
      const isAllLinks = line.runs.every((run) => run.isLink);
      if (isText) this.container = commonPlace(this.container ?? line.place, line.place);
      if (isText) [this.start, this.end] = [this.start === -1 ? index : this.start, index];
      for (const { place, length, isLink, isFixed } of line.runs) {
        if (!isLink && !isFixed) this.lastWords = index;
        for (let held: Holdings | null = this.holdingsOf(place, index); held !== null; held = held.outer) {
          if (isLink) held[isFixed ? 'fixedLinks' : 'ownLinks'] += length;
          else held[isFixed ? 'fixedWords' : 'ownWords'] += length;
          if (place.jumps && !isFixed) held.jumps += length;
          held.linkCount += +isLink;
          held.mustStay ||= isText || (held.place.depth > line.place.depth && !isAllLinks);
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

  /** `textDepth` is the depth of the element that holds the text on the site's fuller pages. */
  verdictOn(held: Holdings, textDepth: number): Verdict {
    const { place, ownWords, ownLinks, fixedWords, fixedLinks, jumps, linkCount, firstLine, lastLine } = held;
    const [links, fixed] = [ownLinks + fixedLinks, fixedWords + fixedLinks];
    const isNamed = isCalledFurniture(held);
    if (held.mustStay || ownWords > FEW_CHARACTERS + (isNamed ? links : jumps / 4)) return Verdict.Text;
    const [isBefore, isAfter] = [lastLine < this.start, firstLine > this.end];
    // On a page whose title we have not found, any words of its own above the text may be that title.
    if (isBefore && ownWords > 0 && this.title === undefined) return Verdict.Doubtful;
    if (isNamed && (isBefore || isAfter || links > ownWords + fixedWords)) return Verdict.Furniture;

    const holder = closest(place, (above) => this.holdings.get(above)?.mustStay === true) ?? place;
    const isBesideText = place.parent === holder && holder.depth <= textDepth + 1;
    // Where the text lies straight in the body, only its last words show where it ends.
    const endsBody = holder.names.includes('body') && firstLine > this.lastWords && ownLinks <= fixed;
    const isBeyond = endsBody || holder.depth < Math.min(textDepth, this.container?.depth ?? 0);
    const isOutside = isBefore || (isAfter && isBeyond && !this.page.isStub);
    // Many links to other pages may be an index, or a list of further reading.
    if (!isBefore && ownLinks - jumps > Math.max(FEW_CHARACTERS, fixed))
      return isAfter && isBesideText && fixedLinks > 0 ? Verdict.Doubtful : Verdict.Text;
    const isMenu = linkCount > 1 && links > ownWords;
    if (isOutside) {
      const isSubheading = /^h[2-6]$/.test(place.positions[0] ?? '');
      const isLabel = linkCount < 2 && fixed <= LONGEST_LABEL && (!isBesideText || isSubheading);
      const isTemplate = ownWords + ownLinks === 0 && !isLabel;
      return isTemplate || (isMenu && (fixed + jumps > 0 || isBefore)) ? Verdict.Furniture : Verdict.Doubtful;
    }
    // Among the text stand share bars, and above its first sentence a menu may go on into a table of contents.
    const menuLinks = fixedLinks + (fixedLinks > 0 && lastLine < this.firstProse ? jumps : 0);
    const isFixedMenu = isMenu && 2 * menuLinks > ownWords + links && fixedWords < LONGEST_LABEL + menuLinks / 4;
    if (isFixedMenu && isBesideText && place.names.length > 0 && !(place.roles & Role.Heading))
      return Verdict.Furniture;
    return (ownWords > links || jumps > FEW_CHARACTERS) && !this.page.isStub ? Verdict.Text : Verdict.Doubtful;
  }
}

/** Gives a verdict on each place that shows anything. */
export function judgePlaces(pages: Sketch[], titles: Map<Sketch, SketchedLine | undefined>): JudgedPlace[] {
  const extents = pages.map((page) => new Extent(page, titles.get(page)));
  const depths = extents.flatMap(({ container, start, end }) => (container && end > start ? container.depth : []));
  // On a page with one paragraph the text seems to lie deeper than it does, so the lower quartile is taken.
  const textDepth = depths.sort((a, b) => a - b)[depths.length >> 2] ?? 0;
  return extents.flatMap((extent) =>
    Array.from(extent.holdings, ([place, held]) => ({
      page: extent.page,
      place,
      verdict: extent.verdictOn(held, textDepth),
    })),
  );
}
