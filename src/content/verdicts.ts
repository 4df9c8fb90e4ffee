// From scores to what is kept: a threshold, then the promises that no score may break.
import type { Facts } from './facts.js';
import { Mark, SURROUNDS } from './region.js';
import { chanceOf } from './standing.js';
import { Sums } from './sums.js';
import type { Block } from './survey.js';
import { dataTables } from './tables.js';

/** A half would give the best F1. Less, because losing text is worse than keeping clutter. */
export const CAUTION = 0.4;
const LEAST_KEPT_OF_TABLE = 0.25;
const LEAST_HEADLINE_FIT = 0.6;
/** A headline that only its tag speaks for must be this near the text, in blocks. */
const FARTHEST_HEADLINE = 12;

/** The threshold follows the F1 to be expected, so the less sure the scores are, the more is kept: always something. */
function likelyBlocks({ blocks }: Facts, scores: readonly number[], caution: number): boolean[] {
  const chances = scores.map(chanceOf);
  let threshold = 0;
  for (let pass = 0; pass < 3; pass++) {
    let [wanted, taken, hits] = [0, 0, 0];
    blocks.forEach(({ length }, index) => {
      const chance = chances[index] as number;
      wanted += chance * length;
      if (chance < threshold) return;
      taken += length;
      hits += chance * length;
    });
    threshold = (caution * 2 * hits) / (wanted + taken);
  }
  return chances.map((chance) => chance >= threshold);
}

function lengthsWhere({ blocks }: Facts, test: (block: Block, index: number) => unknown): Sums {
  const sums = new Sums();
  for (const [index, block] of blocks.entries()) sums.add(test(block, index) ? block.length : 0);
  return sums;
}

function keepTablesWhole(facts: Facts, kept: boolean[]): void {
  const keptLengths = lengthsWhere(facts, (_, index) => kept[index]);
  for (const table of dataTables(facts)) {
    const length = keptLengths.over(table);
    const isKept = length >= LEAST_KEPT_OF_TABLE * Math.min(facts.lengths.over(table), keptLengths.total);
    kept.fill(isKept, table.first, table.end);
  }
}

function isInset({ region, length, linkLength }: Block): boolean {
  return (region.marks & Mark.Code) !== 0 || ((region.marks & Mark.Figure) !== 0 && 2 * linkLength < length);
}

/** Code and captions belong to the text that they stand in, unless they are a small part of something dropped. */
function keepInsets(facts: Facts, kept: boolean[]): void {
  const { lengths, blocks } = facts;
  const insets = lengthsWhere(facts, isInset);
  if (insets.total === 0) return;
  const keptLengths = lengthsWhere(facts, (_, index) => kept[index]);
  for (const region of facts.regions) {
    const { parent } = region;
    if (parent === null || keptLengths.over(region) > 0 || 2 * insets.over(region) < lengths.over(region)) continue;
    const around = keptLengths.over(parent);
    if (around === 0 || 2 * (around + insets.over(parent)) < lengths.over(parent)) continue;
    for (let index = region.first; index < region.end; index++) {
      const block = blocks[index] as Block;
      kept[index] ||= isInset(block) && (block.region.marks & SURROUNDS) === 0;
    }
  }
}

function keepHeadline({ blocks, headline, headlineFit, titleLikeness }: Facts, kept: boolean[]): void {
  const { marks } = (blocks[headline] as Block).region;
  const next = kept.indexOf(true, headline);
  if (!(marks & Mark.Heading) || headlineFit < LEAST_HEADLINE_FIT || next < 0) return;
  if (next - headline <= FARTHEST_HEADLINE || (titleLikeness[headline] as number) > 0.5) kept[headline] = true;
}

/** For each block, whether it is kept. */
export function decide(facts: Facts, scores: readonly number[], caution = CAUTION): boolean[] {
  const kept = likelyBlocks(facts, scores, caution);
  keepTablesWhole(facts, kept);
  keepInsets(facts, kept);
  keepHeadline(facts, kept);
  return kept;
}
