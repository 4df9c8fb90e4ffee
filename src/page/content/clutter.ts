import type { Node } from '../../core/parse/tree.js';
import { type Block, Sums } from './region.js';
import type { Survey } from './survey.js';

/** The nodes that the walker is to skip: the outermost regions without a kept block, and the strays beside them. */
export function clutterOf({ blocks, regions, strays, nodes }: Survey, kept: readonly boolean[]): Set<Node> {
  const clutter = new Set<Node>();
  const counts = Sums.of(kept, Number);
  for (const region of regions) {
    if (counts.over(region) > 0 || counts.over(region.parent) === 0) continue;
    const { nodesStart, nodesEnd } = blocks[region.first] as Block;
    if (region.element !== null) clutter.add(region.element);
    else for (let at = nodesStart; at < nodesEnd; at++) clutter.add(nodes[at] as Node);
  }
  for (const { node, first, end, region } of strays) {
    if (region === null || counts.over(region) === 0) continue;
    // One that holds no block goes by the blocks before and after it.
    const from = first === end ? Math.max(first - 1, region.first) : first;
    const to = first === end ? Math.min(end + 1, region.end) : end;
    if (counts.between(from, to) === 0) clutter.add(node);
  }
  return clutter;
}
