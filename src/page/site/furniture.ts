// Judges each place of each page, by where it stands and by how much of it the other pages repeat.
import { Role } from '../../core/style/box.js';
import { closest, commonPlace, type Place } from './places.js';
import type { Repeats } from './repeats.js';
import type { Sketch, SketchedLine } from './sketch.js';

export enum Verdict {
  Furniture,
  /** It may go along with furniture of the same name, but is no reason to exclude anything. */
  Doubtful,
  Text,
}

/** The lengths of the text in a place. What most pages have is fixed, and the rest is the page's own. */
class Holdings {
  ownWords = 0;
  ownLinks = 0;
  fixedWords = 0;
  fixedLinks = 0;
  linkCount = 0;
  /** It holds the title, or prose of the page's own. */
  hasText = false;
  /** It is a part of a line, and would leave a hole there. */
  splitsLine = false;
  firstLine = Number.MAX_SAFE_INTEGER;
  lastLine = -1;

  add(inner: Holdings): void {
    this.ownWords += inner.ownWords;
    this.ownLinks += inner.ownLinks;
    this.fixedWords += inner.fixedWords;
    this.fixedLinks += inner.fixedLinks;
    this.linkCount += inner.linkCount;
    this.hasText ||= inner.hasText;
    this.firstLine = Math.min(this.firstLine, inner.firstLine);
    this.lastLine = Math.max(this.lastLine, inner.lastLine);
  }
}

/** Where a page's text lies. */
interface Extent {
  holdings: Map<Place, Holdings>;
  isFull: boolean;
  /** The innermost place around the title and the page's own prose, and their first and last lines. */
  container: Place | null;
  start: number;
  end: number;
  /** The last line with unlinked words of the page's own, prose or not. */
  lastWords: number;
}

const SAYS_FURNITURE =
  /nav|menu|breadcrumb|sidebar|foot(?!note)|contentinfo|banner|share|pager|pagination|^#?header$|^aside$/i;
/** Furniture may have this many characters that change from page to page, such as a date. */
const FEW_CHARACTERS = 120;
/** A shorter text that every page has is a label, such as "Weight". */
const LONGEST_LABEL = 30;

function extentOf(sketch: Sketch, title: SketchedLine | null, repeats: Repeats): Extent {
  const holdings = new Map<Place, Holdings>();
  const holdingsOf = (place: Place) =>
    holdings.get(place) ?? (holdings.set(place, new Holdings()).get(place) as Holdings);
  const extent: Extent = {
    holdings,
    isFull: repeats.isFull(sketch),
    container: null,
    start: -1,
    end: -1,
    lastWords: -1,
  };
  for (const [index, line] of sketch.entries()) {
    const isText = line === title || line.runs.some((run) => run.isProse && !repeats.isShared(run));
    const isAllLinks = line.runs.every((run) => run.isLink);
    if (isText) {
      extent.container = commonPlace(extent.container ?? line.place, line.place);
      if (extent.start === -1) extent.start = index;
      extent.end = index;
    }
    for (const run of line.runs) {
      const isFixed = repeats.isFixed(run);
      const kind = run.isLink ? (isFixed ? 'fixedLinks' : 'ownLinks') : isFixed ? 'fixedWords' : 'ownWords';
      if (kind === 'ownWords') extent.lastWords = index;
      const held = holdingsOf(run.place);
      held[kind] += run.length;
      held.linkCount += +run.isLink;
      held.hasText ||= isText;
      held.firstLine = Math.min(held.firstLine, index);
      held.lastLine = index;
      for (let at = run.place; at !== line.place && !isAllLinks; at = at.parent as Place)
        holdingsOf(at).splitsLine = true;
    }
  }
  for (const { parent } of holdings.keys()) if (parent !== null) holdingsOf(parent);
  for (const place of [...holdings.keys()].sort((a, b) => b.depth - a.depth)) {
    if (place.parent !== null) holdingsOf(place.parent).add(holdingsOf(place));
  }
  return extent;
}

/** `textDepth` is the depth of the element that holds the text on the site's fuller pages. */
function verdictOn(place: Place, held: Holdings, extent: Extent, textDepth: number): Verdict {
  if (held.hasText || held.splitsLine) return Verdict.Text;
  const { ownWords, ownLinks, fixedWords, fixedLinks, linkCount, firstLine, lastLine } = held;
  const [links, fixed] = [ownLinks + fixedLinks, fixedWords + fixedLinks];
  const isNamed = place.names.some((name) => SAYS_FURNITURE.test(name));
  if (ownWords > FEW_CHARACTERS + (isNamed ? links : 0)) return Verdict.Text;

  const holder = closest(place, (above) => extent.holdings.get(above)?.hasText === true);
  const isBefore = lastLine < extent.start;
  const isAfter = firstLine > extent.end;
  // Where the text lies straight in the body, only its last words show where it ends.
  const endsBody = holder?.names.includes('body') && firstLine > extent.lastWords && ownLinks <= fixed;
  const isOutside =
    isBefore ||
    (isAfter &&
      extent.isFull &&
      holder !== null &&
      (endsBody || holder.depth < Math.min(textDepth, extent.container?.depth ?? 0)));
  if (isNamed && (isBefore || isAfter || links > ownWords + fixedWords)) return Verdict.Furniture;
  // The entries of an index, or a list of further reading.
  if (!isBefore && ownLinks > Math.max(FEW_CHARACTERS, fixed)) return Verdict.Text;

  const isMenu = linkCount > 1 && links > ownWords;
  if (isOutside) {
    const isLabel = linkCount < 2 && fixed <= LONGEST_LABEL && place.parent !== holder;
    if (ownWords + ownLinks === 0 ? !isLabel : isMenu && (fixed > 0 || isBefore)) return Verdict.Furniture;
    return Verdict.Doubtful;
  }
  const isFixedMenu = isMenu && fixedLinks > ownWords + ownLinks && fixedWords < Math.max(LONGEST_LABEL, fixedLinks);
  if (isFixedMenu && !(place.roles & Role.Heading)) return Verdict.Furniture;
  return ownWords > links ? Verdict.Text : Verdict.Doubtful;
}

/** For each page, the verdict on each place that shows anything. */
export function verdictsOn(pages: Sketch[], titles: (SketchedLine | null)[], repeats: Repeats): Map<Place, Verdict>[] {
  const extents = pages.map((sketch, page) => extentOf(sketch, titles[page] ?? null, repeats));
  const depths = extents.flatMap(({ container, start, end }) => (container && end > start ? container.depth : []));
  const textDepth = depths.sort((a, b) => a - b)[depths.length >> 2] ?? 0;
  return extents.map(
    (extent) =>
      new Map(Array.from(extent.holdings, ([place, held]) => [place, verdictOn(place, held, extent, textDepth)])),
  );
}
