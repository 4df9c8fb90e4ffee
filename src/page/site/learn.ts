// Chooses the selectors for a site's furniture and titles. Each is tried on every place of every page.
import { Role } from '../../core/style/box.js';
import { type JudgedPlace, judgePlaces, Verdict } from './furniture.js';
import { closest, matches, type Place, selectorsFor } from './places.js';
import { markRepeats } from './repeats.js';
import { hasOwnProse, type Sketch, type SketchedLine } from './sketch.js';

const LEAST_TITLE_SCORE = 0.6;
/** The share of its matches that must be what a selector is for, if it ends in a name, or else only in a position. */
const [NAMED_SHARE, POSITION_SHARE] = [0.5, 0.8];
/** Each costs a look at many places. */
const MOST_PROPOSALS = 200;

interface Proposal {
  selector: string;
  isNamed: boolean;
  found: JudgedPlace[];
}

function pagesAmong(places: JudgedPlace[]): number {
  return new Set(places.map(({ page }) => page)).size;
}

function groupBy<Item>(items: Item[], keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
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

function titleOf(page: Sketch): SketchedLine | undefined {
  const lines = page.lines.filter(({ runs }) => !runs.every((run) => run.isFixed));
  const prose = lines.findIndex(hasOwnProse);
  const above = prose === -1 ? lines : lines.slice(0, prose + 1);
  const top = lines.reduce((most, { titleScore }) => Math.max(most, titleScore), LEAST_TITLE_SCORE);
  const isTop = ({ titleScore }: SketchedLine) => titleScore === top;
  // If the page read alone takes the site's banner for its title, the first heading of its own is better.
  const takesBanner = page.lines.some((line) => line.isKnownTitle);
  // A bar above the text may repeat the title, so the later of two equals wins.
  return (
    above.findLast(isTop) ?? lines.find(isTop) ?? above.find(({ place }) => takesBanner && place.roles & Role.Heading)
  );
}

function isFurniture({ verdict }: JudgedPlace): boolean {
  return verdict === Verdict.Furniture;
}

function isSafe({ isNamed, found }: Proposal, most: number): boolean {
  if (found.some(({ verdict }) => verdict === Verdict.Text)) return false;
  const wanted = found.filter(isFurniture);
  const share = wanted.length / found.filter((each) => !each.page.isStub || isFurniture(each)).length;
  return isNamed ? share >= NAMED_SHARE : share >= POSITION_SHARE && pagesAmong(wanted) >= most;
}

export function learnFrom(pages: Sketch[]): { furniture: string[]; title: string | undefined } {
  const { several, most, hasTemplate } = markRepeats(pages);
  const titles = new Map(pages.map((page) => [page, titleOf(page)]));
  const all = judgePlaces(pages, titles);
  const byStep = groupBy(all, ({ place }) => [...place.names, ...place.positions]);

  const gone = new Set<Place>();
  const isLeft = (each: JudgedPlace) => isFurniture(each) && closest(each.place, (above) => gone.has(above)) === null;
  const furniture: string[] = [];
  // From the outside in, since what lies in excluded furniture needs no selector of its own.
  for (let depth = 0, left = hasTemplate ? all.filter(isLeft) : []; left.length > 0; depth++) {
    const wanted = left.filter(({ place }) => place.depth === depth);
    for (const proposal of proposalsFor(wanted, byStep, several)) {
      const { selector, found } = proposal;
      if (!isSafe(proposal, most) || pagesAmong(found.filter(isLeft)) < several) continue;
      furniture.push(selector);
      for (const { place } of found) gone.add(place);
    }
    left = left.filter((each) => each.place.depth > depth && isLeft(each));
  }

  // A title needs a rule if it is no heading, or if a page read alone passes it over.
  const isTitle = ({ page, place }: JudgedPlace) => place === titles.get(page)?.place;
  const missed = all.filter((each) => isTitle(each) && !titles.get(each.page)?.isKnownTitle);
  const title = proposalsFor(missed, byStep, several).find(({ selector, isNamed, found }) => {
    // Other pages may have more elements of a bare tag.
    if (!isNamed && !selector.endsWith(':first-of-type')) return false;
    const isOnePerPage = pagesAmong(found) === found.length && found.every(({ place }) => place.count === 1);
    return isOnePerPage && found.filter(isTitle).length >= POSITION_SHARE * found.length;
  });
  return { furniture, title: title?.selector };
}
