import { layOut } from '../../core/layout/builder.js';
import type { Page } from '../../core/layout/walk.js';
import type { TextSettings } from '../../core/options/types.js';
import { Role } from '../../core/style/box.js';
import { chooseBlocks } from './main-content.js';

export interface JudgedBlock {
  text: string;
  /** The chance, from 0 to 1, that it is main content. */
  score: number;
  kept: boolean;
}

const PRINTING_ROLES = Role.Link | Role.Image | Role.Formula | Role.Block;

/** Every block of a page from which no clutter has been taken, with its verdict. */
export function explainBlocks(page: Page, settings: TextSettings): JudgedBlock[] {
  const { survey, chances, kept } = chooseBlocks(page, settings);
  const { text, spans } = layOut(survey.page, settings, { roles: PRINTING_ROLES, textRuns: true });
  const spanOf = new Map(spans.map((span) => [span.node, span]));
  return survey.blocks.map(({ nodesStart, nodesEnd, element }, index) => {
    const nodes = survey.nodes.slice(nodesStart, nodesEnd);
    const own = nodes.flatMap((node) => spanOf.get(node) ?? []).filter((span) => !span.isEmpty);
    // A block that is only a button's value, or a rule's replacement, has no span but that of its region.
    const { start, end } = own[0] ?? (element && spanOf.get(element)) ?? { start: 0, end: 0 };
    return {
      text: text.slice(start, own.at(-1)?.end ?? end),
      score: chances[index] as number,
      kept: kept[index] as boolean,
    };
  });
}
