// Counts how many pages have each text.
import type { Sketch, SketchedRun } from './sketch.js';

export const FEWEST_PAGES = 3;
/** What this share of the pages has belongs to a template. A site may have several. */
const TEMPLATE_SHARE = 0.2;
/** A page without prose needs this many characters of its own to be more than a stub. */
const SHORTEST_PAGE = 100;

function countsIn(pages: Sketch[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const sketch of pages) {
    const keys = new Set<number>();
    for (const { runs } of sketch) for (const { key } of runs) keys.add(key);
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

export class Repeats {
  /** The numbers of pages that count as several, and as most. Stubs are left out, since they may outnumber the rest. */
  readonly several: number;
  readonly most: number;
  private readonly counts: Map<number, number>;
  private readonly fullCounts: Map<number, number>;

  constructor(pages: Sketch[]) {
    this.counts = countsIn(pages);
    this.several = Math.max(FEWEST_PAGES, TEMPLATE_SHARE * pages.length);
    const full = pages.filter((sketch) => this.isFull(sketch));
    this.fullCounts = full.length === pages.length ? this.counts : countsIn(full);
    this.several = Math.max(FEWEST_PAGES, TEMPLATE_SHARE * full.length);
    this.most = Math.max(FEWEST_PAGES, full.length / 2);
  }

  /** Several pages have it, so it is not one page's own. */
  isShared({ key }: SketchedRun): boolean {
    return (this.counts.get(key) as number) >= this.several;
  }

  /** Most pages have it. */
  isFixed({ key }: SketchedRun): boolean {
    return (this.fullCounts.get(key) ?? 0) >= this.most;
  }

  get hasTemplate(): boolean {
    return [...this.fullCounts.values()].some((count) => count >= this.most);
  }

  isFull(sketch: Sketch): boolean {
    const own = sketch.flatMap(({ runs }) => runs.filter((run) => !this.isShared(run)));
    return own.some((run) => run.isProse) || own.reduce((sum, run) => sum + run.length, 0) >= SHORTEST_PAGE;
  }
}
