import type { Node } from '../parse/tree.js';
import type { Page } from '../walk/walk.js';
import { judge } from './judge.js';
import type { Region } from './region.js';
import { Sums } from './sums.js';
import { type Survey, surveyOf } from './survey.js';

/** The outermost regions without a kept block, and what is dropped from the others. */
export function clutterOf({ blocks, regions, strays }: Survey, kept: readonly boolean[]): Set<Node> {
  const clutter = new Set<Node>();
  const counts = Sums.of(kept, Number);
  const isRead = (region: Region) => counts.over(region) > 0;
  for (const region of regions) {
    if (region.parent !== null && isRead(region.parent) && !isRead(region)) clutter.add(region.element);
  }
  blocks.forEach(({ region, nodes }, index) => {
    if (!kept[index] && isRead(region)) for (const node of nodes) clutter.add(node);
  });
  for (const { region, nodes, first, end } of strays) {
    if (!isRead(region)) continue;
    const [before, after] = [first - 1, end].map((index) => region.holds(index) && kept[index]);
    const isKept = first === end ? before || after : counts.between(first, end) > 0;
    if (!isKept) for (const node of nodes) clutter.add(node);
  }
  return clutter;
}

/** The nodes that are no part of what the page is about. */
export function findClutter(page: Page): ReadonlySet<Node> {
  const survey = surveyOf(page);
  return clutterOf(survey, judge(survey).kept);
}
