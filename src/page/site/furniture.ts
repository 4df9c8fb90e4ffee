// Gives each place points for being furniture: for where it stands, for what it holds, and for what it is called.
import { type Holdings, MeasuredPage } from './holdings.js';
import type { Place } from './places.js';
import type { Sketch } from './sketch.js';

/** It takes two clues to reach this, since none gives more than 2 points. */
export const FURNITURE = 3;
/** For a page's text. No points on other pages make up for it. */
const TEXT = Number.NEGATIVE_INFINITY;

export type JudgedPlace = { page: Sketch; place: Place; points: number; isTelling: boolean };

const SAYS_FURNITURE =
  /(?<!u)nav(?!y|al)|breadcrumb|sidebar|footer|contentinfo|banner|share(?!d)|pager|pagination|no-?print|^#?header$|^aside$/i;
/** Furniture may have this many characters that change from page to page, such as a date. */
const FEW_CHARACTERS = 120;
/** A shorter text that every page has is a label, such as "Weight". */
const LONGEST_LABEL = 30;

/** Where one element holds the whole page, the text ends with its last words, or with what may belong to them. */
function endsPage(held: Holdings, holder: Holdings, { sketch, lastWords }: MeasuredPage): boolean {
  const { ownLinks, fixedLinks, fixedWords } = held;
  const lastLine = sketch.lines.length - 1;
  if (holder.firstLine > 0 || holder.lastLine < lastLine || held.firstLine <= lastWords) return false;
  // The page's own links are further reading, unless they close the page along with one such as "Next".
  if (ownLinks > fixedLinks + fixedWords) return held.lastLine === lastLine && fixedLinks > 0;
  // Words that every page has are a footer in the body, but may be a warning in an article.
  return fixedLinks > fixedWords || holder.place.names.includes('body');
}

/** 2 outside the text, 1 for a named box between its paragraphs, as a share bar is, and 0 within it. */
function pointsForStanding(held: Holdings, page: MeasuredPage, textDepth: number): number {
  if (held.lastLine < page.start) return 2;
  let holder = held;
  while (!holder.mustStay && holder.outer !== null) holder = holder.outer;
  const { depth } = holder.place;
  const isAroundText = depth < Math.min(textDepth, page.container?.depth ?? 0);
  const hasText = page.start !== -1 && !page.sketch.isStub;
  if (hasText && held.firstLine > page.end && (isAroundText || endsPage(held, holder, page))) return 2;
  return +(held.outer === holder && depth <= textDepth + 1 && held.place.names.length > 0);
}

/** 2 for a menu that most pages have, and 1 for any other menu or for words that most pages have. */
function pointsForContents(held: Holdings, { firstProse }: MeasuredPage): number {
  const { ownWords, ownLinks, fixedWords, fixedLinks } = held;
  if (held.linkCount > 1 && ownLinks + fixedLinks > ownWords) {
    // Above the prose a menu may go on into a table of contents.
    const menu = fixedLinks + (fixedLinks > 0 && held.lastLine < firstProse ? held.jumps : 0);
    return 2 * menu > ownWords + ownLinks + fixedLinks && fixedWords < LONGEST_LABEL + menu / 4 ? 2 : 1;
  }
  // A lone `h1` may be a banner. Other headings, such as "NAME", begin a section.
  const [tag = '', ...ends] = held.place.positions;
  const mayBeLabel = !held.outer?.mustStay || (/^h\d$/.test(tag) && !ends.includes('h1:last-of-type'));
  return +(ownWords + ownLinks === 0 && !(mayBeLabel && fixedWords + fixedLinks <= LONGEST_LABEL));
}

function pointsFor(held: Holdings, page: MeasuredPage, textDepth: number): number {
  if (held.mustStay) return TEXT;
  const { ownWords, ownLinks, fixedWords, fixedLinks } = held;
  const links = ownLinks + fixedLinks;
  const [isAbove, isBelow] = [held.lastLine < page.start, held.firstLine > page.end];
  // Among the text a "header" may be a section's, so there a name counts only on a menu.
  const names = isAbove || isBelow || links > ownWords + fixedWords ? held.place.names : [];
  const isNamed = names.some((name) => SAYS_FURNITURE.test(name)) || (isBelow && held.hasImprint);
  if (ownWords > FEW_CHARACTERS + (isNamed ? links : links / 4)) return TEXT;
  // On a page whose title we have not found, any words of its own above the text may be that title.
  if (isAbove && ownWords > 0 && page.sketch.title === undefined) return 0;
  const standing = pointsForStanding(held, page, textDepth);
  if (!isNamed && standing < 2 && ownWords > links && !page.sketch.isStub) return TEXT;
  // Many links to other pages may be an index, or a list of further reading.
  if (!isNamed && !isAbove && ownLinks - held.jumps > Math.max(FEW_CHARACTERS, fixedWords + fixedLinks)) return TEXT;
  return Math.min(FURNITURE, standing + pointsForContents(held, page) + (isNamed ? 2 : 0));
}

/** Judges each place that shows anything. */
export function judgePlaces(sketches: Sketch[]): JudgedPlace[] {
  const pages = sketches.map((sketch) => new MeasuredPage(sketch));
  const depths = pages.flatMap(({ container, start, end }) => (container && end > start ? container.depth : []));
  // On a page with one paragraph the text seems to lie deeper than it does, so the lower quartile is taken.
  const textDepth = depths.sort((a, b) => a - b)[depths.length >> 2] ?? 0;
  return pages.flatMap((page) =>
    [...page.holdings.values()].map((held) => {
      const points = pointsFor(held, page, textDepth);
      // A stub shows too little to cast doubt on anything. Nor does the template of an index with no title or prose.
      const isBare = page.sketch.isStub || (page.start === -1 && held.ownWords + held.ownLinks === 0);
      const isTelling = !isBare || points === TEXT || points === FURNITURE;
      return { page: page.sketch, place: held.place, points, isTelling };
    }),
  );
}
