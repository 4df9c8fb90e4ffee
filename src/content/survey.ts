// Divides what the walker reads into blocks. No output option is consulted, so all outputs get the same blocks.
import { type Element, type Node, type Text, titleOf } from '../parse/tree.js';
import { type Box, Display, INLINE, Role } from '../style/box.js';
import { type Page, type Visitor, walk } from '../walk/walk.js';
import { Block, Title } from './block.js';
import { Region, readWrappers } from './region.js';
import { isAllSpace } from './words.js';

/** Nodes that are in no one block: images and rules between blocks, or a link around the blocks from `first` to `end`. */
export interface Stray {
  nodes: Node[];
  region: Region;
  first: number;
  end: number;
}

export interface Survey {
  page: Page;
  blocks: Block[];
  /** The first is the whole page. */
  regions: Region[];
  strays: Stray[];
  /** The tables, lists or other blocks around links to the previous or next page. */
  pagers: Set<Element>;
}

/** The roles of elements that can print something without any text inside. */
const PRINTS = Role.Image | Role.Rule | Role.Checkbox;

const CELL_ROW_TABLE = 3;

function turnsPage({ attributes }: Element): boolean {
  return /^[np]$/i.test(attributes.get('accesskey') ?? '') || /^(?:prev|next)/i.test(attributes.get('rel') ?? '');
}

export function surveyOf(page: Page): Survey {
  const surveyor = new Surveyor(page);
  walk(page, surveyor);
  return surveyor.finish();
}

class Surveyor implements Visitor {
  private readonly survey: Survey;
  private readonly title = new Title();
  /** The open block-level elements. Only those that turn out to hold text get a region. */
  private readonly open: Element[] = [];
  private readonly openBoxes: Box[] = [];
  private region: Region;
  private joint: Region;
  private block: Block | null = null;
  private nodes: Node[] = [];
  private images = 0;
  private breaksInARow = 0;
  private button: Element | null = null;
  private code: Element | null = null;
  private link: Element | null = null;
  private isJump = false;
  /** `nodes` as the link opened, and the index of the first block with text of it, or else -1. */
  private linkNodes = this.nodes;
  private linkStart = -1;

  constructor(page: Page) {
    const { document } = page;
    this.title.read(titleOf(document) ?? '');
    this.region = this.joint = new Region(document.root, INLINE, null, 0, 0);
    this.survey = { page, blocks: [], regions: [this.region], strays: [], pagers: new Set() };
  }

  enter(element: Element, box: Box): void {
    const { role } = box;
    if (box.display >= Display.Division && this.code === null) {
      this.endBlock();
      this.open.push(element);
      this.openBoxes.push(box);
      if (role & Role.Preformatted) this.code = element;
    }
    if (element.name === 'button') this.button = element;
    if (role & Role.Link) this.enterLink(element);
    if (role & Role.Image) this.images++;
    if (role & PRINTS || box.replacement !== null) this.nodes.push(element);
    if (box.replacement !== null) this.read(box.replacement, element);
    if (role & Role.LineBreak && this.block !== null && this.code === null) {
      this.nodes.push(element);
      if (++this.breaksInARow === 2) this.endBlock();
    }
  }

  leave(element: Element): void {
    if (element === this.button) this.button = null;
    if (element === this.code) this.code = null;
    if (element === this.link) this.leaveLink(element);
    if (element !== this.open.at(-1)) return;
    this.endBlock();
    this.open.pop();
    this.openBoxes.pop();
    if (this.region.depth <= this.open.length) return;
    this.region.end = this.survey.blocks.length;
    this.region = this.region.parent as Region;
    if (this.region.depth < this.joint.depth) this.joint = this.region;
  }

  text(text: Text): void {
    if (!text.isBlank) this.read(text.chars, text.parent as Element);
    if (this.block !== null) this.nodes.push(text);
  }

  finish(): Survey {
    this.endBlock();
    this.region.end = this.survey.blocks.length;
    return this.survey;
  }

  private enterLink(link: Element): void {
    const href = link.attributes.get('href');
    if (href === undefined) return;
    this.link = link;
    this.isJump = href.startsWith('#');
    if (turnsPage(link)) this.notePager();
    this.linkNodes = this.nodes;
    this.linkStart = -1;
  }

  private notePager(): void {
    const boxes = this.openBoxes.slice(-CELL_ROW_TABLE);
    const bar = boxes.findLastIndex(({ role }) => role & (Role.Table | Role.List));
    this.survey.pagers.add(this.open.at(bar < 0 ? -1 : bar - boxes.length) as Element);
  }

  private leaveLink(link: Element): void {
    const { blocks, strays } = this.survey;
    const first = this.linkStart < 0 ? blocks.length : this.linkStart;
    if (this.nodes === this.linkNodes) this.nodes.push(link);
    else strays.push({ nodes: [link], region: this.region, first, end: blocks.length });
    this.link = null;
  }

  private read(text: string, parent: Element): void {
    if (this.block === null && isAllSpace(text)) return;
    const block = this.block ?? this.startBlock(parent);
    const before = block.length;
    block.read(text);
    const length = block.length - before;
    if (length > 0) this.breaksInARow = 0;
    const { name } = parent;
    if (this.button !== null || name === 'label' || name === 'option') block.controlLength += length;
    else if (name === 'strong' || name === 'b') block.strongLength += length;
    if (this.link === null) return;
    if (this.linkStart < 0) this.linkStart = this.survey.blocks.length - 1;
    block.linkLength += length;
    if (this.isJump) block.jumpLength += length;
  }

  private startBlock(parent: Element): Block {
    const { blocks, regions } = this.survey;
    for (let { depth } = this.region; depth < this.open.length; depth++) {
      const box = this.openBoxes[depth] as Box;
      this.region = new Region(this.open[depth] as Element, box, this.region, regions.length, blocks.length);
      regions.push(this.region);
    }
    const block = new Block(this.region, this.joint, this.nodes, this.title);
    readWrappers(parent, this.region.element, block.names);
    blocks.push(block);
    this.block = block;
    this.joint = this.region;
    return block;
  }

  private endBlock(): void {
    const { block, nodes, region } = this;
    if (nodes.length === 0) return;
    if (block === null) {
      const { length } = this.survey.blocks;
      this.survey.strays.push({ nodes, region, first: length, end: length });
    } else {
      block.images = this.images;
      this.images = 0;
    }
    this.nodes = [];
    this.block = null;
  }
}
