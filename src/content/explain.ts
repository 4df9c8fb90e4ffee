import { layOut } from '../layout/builder.js';
import type { TextSettings } from '../options/types.js';
import { Role } from '../style/box.js';
import type { Page } from '../walk/walk.js';
import { judge } from './judge.js';
import { chanceOf } from './standing.js';
import { surveyOf } from './survey.js';

export interface JudgedBlock {
  text: string;
  /** The model's chance, from 0 to 1, that it is main content. */
  score: number;
  /** Mostly follows the score, but not for a headline, code or a table, among others. */
  kept: boolean;
}

const PRINTING_ROLES = Role.Source | Role.Link | Role.Image | Role.Formula | Role.Block;

/** Every block of a page from which no clutter has been taken, with its verdict. */
export function explainBlocks(page: Page, settings: TextSettings): JudgedBlock[] {
  const survey = surveyOf(page);
  const { scores, kept } = judge(survey);
  const { text, spans } = layOut(page, settings, { roles: PRINTING_ROLES });
  const spanOf = new Map(spans.map((span) => [span.node, span]));
  return survey.blocks.map(({ nodes, region }, index) => {
    const own = nodes.flatMap((node) => spanOf.get(node) ?? []).filter((span) => !span.isEmpty);
    // A block that is only a button's value, or a rule's replacement, has no span but that of its region.
    const { start, end } = own[0] ?? spanOf.get(region.element) ?? { start: 0, end: 0 };
    return {
      text: text.slice(start, own.at(-1)?.end ?? end),
      score: chanceOf(scores[index] as number),
      kept: kept[index] as boolean,
    };
  });
}
