// The scope for `content: 'main'`.
import { isRead, type Page } from '../../core/layout/walk.js';
import type { TextSettings } from '../../core/options/types.js';
import type { Element, Node } from '../../core/parse/tree.js';
import { styledPage } from '../../core/styled-page.js';
import { type Favor, isFragment, type Judgement, judge } from './judge.js';
import { type Block, Landmark, Sums } from './region.js';
import { liesInClutter } from './structure.js';
import { type Survey, surveyOf } from './survey.js';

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

interface Choice extends Judgement {
  survey: Survey;
}

// In letters.
const SHORTEST_SENTENCE = 10;
/** Prose this long is a text even without a full stop, which some scripts do not have. */
const SHORTEST_TEXT = 120;

function choiceIn(page: Page, favor: Favor): Choice {
  const survey = surveyOf(page);
  return { survey, ...judge(survey, favor) };
}

/** The blocks outside headings, forms and furniture that are more likely main content than not, whatever `favor` says. */
function likelyText({ survey, chances }: Choice): Block[] {
  const isText = (block: Block) =>
    block.headings + block.controls === 0 && !liesInClutter(block) && !(block.landmarks & Landmark.Form);
  return survey.blocks.filter((block) => (chances[block.first] as number) > 0.5 && isText(block));
}

function isLong(blocks: readonly Block[]): boolean {
  return blocks.reduce((sum, { prose }) => sum + prose, 0) >= SHORTEST_TEXT;
}

function showsText(choice: Choice): boolean {
  const blocks = likelyText(choice);
  return isLong(blocks) || blocks.some(({ sentences }) => sentences >= SHORTEST_SENTENCE);
}

/** The page as it is once a script has shown its text: what hides the longest likely block is open, and nothing else. */
function opened(page: Page, unhidden: Page, favor: Favor): Page | null {
  const choice = choiceIn(unhidden, favor);
  const blocks = likelyText(choice);
  if (!isLong(blocks)) return null;
  const { nodesStart } = blocks.reduce((longest, block) => (block.prose > longest.prose ? block : longest));
  const open = new Set<Element>();
  for (let at = choice.survey.nodes[nodesStart]?.parent; at?.parent; at = at.parent)
    if (!isRead(at, page)) open.add(at);
  return open.size === 0
    ? null
    : { ...unhidden, isExcluded: (element) => !open.has(element) && !isRead(element, page) };
}

export function chooseBlocks(page: Page, settings: TextSettings): Choice {
  const { favor } = settings;
  const choice = choiceIn(page, favor);
  if (showsText(choice) || isFragment(choice.survey) || page.styles.medium.isSelfContained) return choice;
  const unhidden = styledPage(page.document, { ...settings, hidden: 'keep' });
  const shown = opened(page, { ...unhidden, roots: page.roots }, favor);
  return shown === null ? choice : choiceIn(shown, favor);
}

export function mainContentOf(page: Page, settings: TextSettings): Page {
  const { survey, kept, confidence } = chooseBlocks(page, settings);
  return { ...survey.page, clutter: clutterOf(survey, kept), confidence };
}
