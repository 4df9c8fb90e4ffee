// Chooses the selectors for a site's furniture and titles. Each is tried on every place of every page.
import { Role } from '../../core/style/box.js';
import { Verdict, verdictsOn } from './furniture.js';
import { closest, matches, type Place, selectorsFor } from './places.js';
import { Repeats } from './repeats.js';
import type { Sketch, SketchedLine } from './sketch.js';

const LEAST_TITLE_SCORE = 0.6;
/** The share of its matches that must be what a selector is for, if it ends in a name, or else only in a position. */
const [NAMED_SHARE, POSITION_SHARE] = [0.5, 0.8];

interface Sighting {
  page: number;
  place: Place;
  verdict: Verdict;
}

interface Proposal {
  selector: string;
  isNamed: boolean;
  found: Sighting[];
}

function pagesAmong(sightings: Sighting[]): number {
  return new Set(sightings.map(({ page }) => page)).size;
}

/** Gives the selectors that could name some of the places, with all that each matches. */
function proposerFor(all: Sighting[], several: number): (wanted: Sighting[]) => Proposal[] {
  const byStep = new Map<string, Sighting[]>();
  for (const each of all) {
    for (const step of new Set([...each.place.names, ...each.place.positions])) {
      if (byStep.get(step)?.push(each) === undefined) byStep.set(step, [each]);
    }
  }
  return (wanted) => {
    const proposed = new Map<string, { steps: string[]; isNamed: boolean; pages: Set<number> }>();
    for (const { page, place } of wanted) {
      for (const steps of selectorsFor(place)) {
        const selector = steps.join(' > ');
        const isNamed = place.names.includes(steps.at(-1) as string);
        if (!proposed.has(selector)) proposed.set(selector, { steps, isNamed, pages: new Set() });
        proposed.get(selector)?.pages.add(page);
      }
    }
    return [...proposed]
      .filter(([, { pages }]) => pages.size >= several)
      .map(([selector, { steps, isNamed }]) => {
        const found = (byStep.get(steps.at(-1) as string) ?? []).filter(({ place }) => matches(steps, place));
        return { selector, isNamed, found };
      })
      .sort(
        (a, b) =>
          +b.isNamed - +a.isNamed || a.selector.length - b.selector.length || (a.selector < b.selector ? -1 : 1),
      );
  };
}

function titleOf(sketch: Sketch, repeats: Repeats): SketchedLine | null {
  const lines = sketch.filter(({ runs }) => !runs.every((run) => repeats.isFixed(run)));
  const prose = lines.findIndex(({ runs }) => runs.some((run) => run.isProse && !repeats.isShared(run)));
  const above = prose === -1 ? lines : lines.slice(0, prose + 1);
  const top = lines.reduce((most, { titleScore }) => Math.max(most, titleScore), LEAST_TITLE_SCORE);
  const isTop = ({ titleScore }: SketchedLine) => titleScore === top;
  // A bar above the text may repeat the title, so the later of two equals wins.
  const title = above.findLast(isTop) ?? lines.find(isTop);
  // If the page read alone takes the site's banner for its title, the first heading of its own is better.
  const takesBanner = sketch.some((line) => line.isKnownTitle);
  return title ?? (takesBanner ? above.find(({ place }) => place.roles & Role.Heading) : null) ?? null;
}

export function learnFrom(pages: Sketch[]): { furniture: string[]; title: string | undefined } {
  const repeats = new Repeats(pages);
  const { several, most, hasTemplate } = repeats;
  const titles = pages.map((sketch) => titleOf(sketch, repeats));
  const isFull = pages.map((sketch) => repeats.isFull(sketch));
  const all = verdictsOn(pages, titles, repeats).flatMap((verdicts, page) =>
    Array.from(verdicts, ([place, verdict]) => ({ page, place, verdict })),
  );
  const propose = proposerFor(all, several);

  const isFurniture = ({ verdict }: Sighting) => hasTemplate && verdict === Verdict.Furniture;
  const isSafe = ({ isNamed, found }: Proposal): boolean => {
    const wanted = found.filter(isFurniture);
    const share = wanted.length / found.filter((each) => isFull[each.page] || isFurniture(each)).length;
    if (found.some(({ verdict }) => verdict === Verdict.Text)) return false;
    return isNamed ? share >= NAMED_SHARE : share >= POSITION_SHARE && pagesAmong(wanted) >= most;
  };
  const gone = new Set<Place>();
  const isLeft = (each: Sighting) => isFurniture(each) && closest(each.place, (above) => gone.has(above)) === null;
  const furniture: string[] = [];
  // From the outside in, since what lies in excluded furniture needs no selector of its own.
  for (let depth = 0, left = all.filter(isLeft); left.length > 0; depth++) {
    const safe = propose(left.filter(({ place }) => place.depth === depth)).filter(isSafe);
    for (const { selector, found } of safe.sort((a, b) => +b.isNamed - +a.isNamed || b.found.length - a.found.length)) {
      if (pagesAmong(found.filter(isLeft)) < several) continue;
      furniture.push(selector);
      for (const { place } of found) gone.add(place);
    }
    left = left.filter((each) => each.place.depth > depth && isLeft(each));
  }

  // A title needs a rule if it is no heading, or if a page read alone passes it over.
  const isTitle = ({ page, place }: Sighting) => place === titles[page]?.place;
  const title = propose(all.filter((each) => isTitle(each) && !titles[each.page]?.isKnownTitle)).find(({ found }) => {
    const isOnePerPage = pagesAmong(found) === found.length && found.every(({ place }) => place.count === 1);
    return isOnePerPage && found.filter(isTitle).length >= POSITION_SHARE * found.length;
  });
  return { furniture, title: title?.selector };
}
