// Counts how many pages have each text.
import type { Sketch } from './sketch.js';

export const FEWEST_PAGES = 3;
/** What this share of the pages has belongs to a template. A site may have several. */
const TEMPLATE_SHARE = 0.2;
const MAIN_TEMPLATE_SHARE = 1 / 3;
/** A page without prose needs this many characters of its own to be more than a stub. */
const SHORTEST_PAGE = 100;

export function groupBy<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of keysOf(item))
      if (groups.get(key)?.at(-1) !== item && !groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
}

function countsIn(pages: Sketch[]): (key: number) => number {
  const byKey = groupBy(pages, ({ runs }) => runs.map((run) => run.key));
  return (key) => byKey.get(key)?.length ?? 0;
}

/** Fills in `isShared`, `isFixed` and `isStub`, and gives the numbers of pages that count as several and as most. */
export function markRepeats(pages: Sketch[]): { several: number; most: number; hasTemplate: boolean } {
  const inAll = countsIn(pages);
  for (const page of pages) {
    for (const run of page.runs) run.isShared = inAll(run.key) >= Math.max(FEWEST_PAGES, TEMPLATE_SHARE * pages.length);
    const own = page.runs.filter((run) => !run.isShared);
    page.isStub = !own.some((run) => run.isProse) && own.reduce((sum, run) => sum + run.length, 0) < SHORTEST_PAGE;
  }
  // Stubs may outnumber the pages that have a text, and need not have their furniture.
  const full = pages.filter((page) => !page.isStub);
  const inFull = full.length === pages.length ? inAll : countsIn(full);
  const runs = pages.flatMap((page) => page.runs);
  // The commonest words show how many pages the main template has. A comma shows nothing.
  const commonest = runs.reduce((top, { key, length }) => (length > 1 ? Math.max(top, inFull(key)) : top), 0);
  const several = Math.max(FEWEST_PAGES, TEMPLATE_SHARE * full.length);
  const most = Math.max(several, commonest / 2);
  for (const run of runs) {
    run.isFixed = inFull(run.key) >= most;
    run.isShared ||= inFull(run.key) >= several;
  }
  return { several, most, hasTemplate: commonest >= Math.max(FEWEST_PAGES, MAIN_TEMPLATE_SHARE * full.length) };
}
