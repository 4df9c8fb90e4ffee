// Chooses the selectors for a site's furniture and titles. Each is tried on every place of every page.
import { Role } from '../../core/style/box.js';
import { FURNITURE, type JudgedPlace, judgePlaces } from './furniture.js';
import { closest, matches, type Place, selectorsFor } from './places.js';
import { groupBy, markRepeats } from './repeats.js';
import { hasOwnProse, LEAST_TITLE_SCORE, type Sketch, type SketchedLine } from './sketch.js';

/** The share of a title rule's matches that must be titles. */
const TITLE_SHARE = 0.6;
/** The mean points that a selector's matches must reach. */
const LEAST_POINTS = 2.5;
/** Each costs a look at many places. */
const MOST_PROPOSALS = 200;
const TEXT_TAGS = ['h1', 'h2', 'h3', 'p'];

type Proposal = { selector: string; isNamed: boolean; found: JudgedPlace[] };

function pagesAmong(places: JudgedPlace[]): number {
  return new Set(places.map(({ page }) => page)).size;
}

/** The selectors that name a wanted place on several pages. Those that end in a name come first, then common and short ones. */
function proposalsFor(wanted: JudgedPlace[], byStep: Map<string, JudgedPlace[]>, several: number): Proposal[] {
  const commonest = [...groupBy(wanted, ({ place }) => selectorsFor(place))]
    .filter(([, places]) => pagesAmong(places) >= several)
    .sort(([a, some], [b, others]) => others.length - some.length || a.length - b.length || (a < b ? -1 : 1))
    .slice(0, MOST_PROPOSALS);
  const proposals = commonest.map(([selector, places]) => {
    const steps = selector.split(' > ');
    const last = steps.at(-1) as string;
    const found = byStep.get(last)?.filter(({ place }) => matches(steps, place)) ?? [];
    return { selector, isNamed: places.every(({ place }) => place.names.includes(last)), found };
  });
  return proposals.sort((a, b) => +b.isNamed - +a.isNamed);
}

function untilProse(lines: SketchedLine[]): SketchedLine[] {
  return lines.slice(0, lines.findIndex(hasOwnProse) + 1 || lines.length);
}

/** The line that is most like the page's titles. Of two equals above the prose the later wins. */
function titleAmong(lines: SketchedLine[]): SketchedLine | undefined {
  const top = lines.reduce((most, { titleScore }) => Math.max(most, titleScore), LEAST_TITLE_SCORE);
  const isTop = ({ titleScore }: SketchedLine) => titleScore === top;
  return untilProse(lines).findLast(isTop) ?? lines.find(isTop);
}

/** A bar that repeats the title above it on most pages is taken for it only on a page that has no other. */
function markTitles(pages: Sketch[], most: number): void {
  const ownLines = (page: Sketch) => page.lines.filter(({ runs }) => !runs.every((run) => run.isFixed));
  const kindOf = ({ place, titleScore }: SketchedLine) =>
    titleScore < LEAST_TITLE_SCORE ? [] : [`${place.depth} ${place.positions[0]} ${place.names}`];
  const echoes = groupBy(pages.map(ownLines), (lines) =>
    lines.slice(0, Math.max(0, lines.indexOf(titleAmong(lines) as SketchedLine))).flatMap(kindOf),
  );
  for (const page of pages) {
    const own = ownLines(page);
    const lines = own.filter((line) => kindOf(line).every((kind) => (echoes.get(kind)?.length ?? 0) < most));
    // If the page read alone takes such a bar or the site's banner for its title, its first heading is better.
    const isMisled = lines.length < own.length || page.lines.some((line) => line.isKnownTitle);
    const mayBeTitle = ({ place, runs }: SketchedLine) =>
      !runs.every((run) => run.isShared) &&
      ((isMisled && place.roles & Role.Heading) || place.names.some((name) => name.endsWith('.title')));
    page.title = titleAmong(lines) ?? untilProse(lines).find(mayBeTitle) ?? titleAmong(own);
  }
}

function isFurniture({ points }: JudgedPlace): boolean {
  return points === FURNITURE;
}

/** A selector is judged by its points over all pages. */
function isSafe({ isNamed, found }: Proposal, most: number): boolean {
  const telling = found.filter((each) => each.isTelling);
  const mean = telling.reduce((sum, { points }) => sum + points, 0) / telling.length;
  return mean >= LEAST_POINTS && (isNamed || pagesAmong(found.filter(isFurniture)) >= most);
}

/** Where a few pages have text in a named piece of furniture, it can still go on the others: `footer:not(:has(p))`. */
function narrowed(whole: Proposal, byStep: Map<string, JudgedPlace[]>, several: number): Proposal[] {
  const withText = pagesAmong(whole.found.filter(({ points }) => points < 0));
  return (whole.isNamed && withText > 0 && withText < several ? TEXT_TAGS : []).map((tag) => {
    const holders = new Set(byStep.get(tag)?.map(({ place }) => place.parent));
    for (const holder of holders) holders.add(holder?.parent ?? null);
    const found = whole.found.filter(({ place }) => place.count > 1 || !holders.has(place));
    return { selector: `${whole.selector}:not(:has(${tag}))`, isNamed: false, found };
  });
}

export function learnFrom(pages: Sketch[]): { furniture: string[]; title: string | undefined } {
  const { several, most, hasTemplate } = markRepeats(pages);
  markTitles(pages, most);
  const all = judgePlaces(pages);
  const byStep = groupBy(all, ({ place }) => place.names.concat(place.positions));

  const gone = new Set<Place>();
  const isLeft = (each: JudgedPlace) => isFurniture(each) && closest(each.place, (above) => gone.has(above)) === null;
  const furniture: string[] = [];
  // From the outside in, since what lies in excluded furniture needs no selector of its own.
  for (let depth = 0, left = hasTemplate ? all.filter(isLeft) : []; left.length > 0; depth++) {
    const wanted = left.filter(({ place }) => place.depth === depth);
    const proposals = proposalsFor(wanted, byStep, several);
    for (const proposal of [...proposals, ...proposals.flatMap((whole) => narrowed(whole, byStep, several))]) {
      if (!isSafe(proposal, most) || pagesAmong(proposal.found.filter(isLeft)) < several) continue;
      furniture.push(proposal.selector);
      for (const { place } of proposal.found) gone.add(place);
    }
    left = left.filter((each) => each.place.depth > depth && isLeft(each));
  }

  // A title needs a rule if it is no heading, or if a page read alone passes it over.
  const isTitle = ({ page, place }: JudgedPlace) => place === page.title?.place;
  const missed = all.filter((each) => isTitle(each) && !each.page.title?.isKnownTitle);
  const title = proposalsFor(missed, byStep, several).find(({ selector, isNamed, found }) => {
    // Other pages may have more elements of a bare tag.
    if (!isNamed && !selector.endsWith(':first-of-type')) return false;
    const isOnePerPage = pagesAmong(found) === found.length && found.every(({ place }) => place.count === 1);
    return isOnePerPage && found.filter(isTitle).length >= TITLE_SHARE * found.length;
  });
  return { furniture, title: title?.selector };
}
