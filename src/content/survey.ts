// Divides what the walker reads into blocks. No output option is consulted, so all outputs get the same blocks.
import type { Element, Node, Text } from '../parse/tree.js';
import { type Box, Display, Role } from '../style/box.js';
import { type Page, type Visitor, walk } from '../walk/walk.js';
import { Region, readWrappers } from './region.js';
import { Wording } from './words.js';

/** The text between two edges of block-level elements. A `pre` is one block. */
export class Block extends Wording {
  links = 0;
  linkLength = 0;
  /** Of text in links to a place in the same page. */
  jumpLength = 0;
  /** Of text in buttons, labels and options. */
  controlLength = 0;
  strongLength = 0;
  lineBreaks = 0;
  /** Since the block before. */
  images = 0;
  /** Hashes of the words that name the inline elements around its start. */
  readonly names: number[] = [];
  /** Its text runs, links and images. */
  nodes: Node[] = [];

  constructor(
    readonly region: Region,
    /** The innermost region that also holds the block before. */
    readonly joint: Region,
  ) {
    super();
  }
}

export interface Survey {
  blocks: Block[];
  /** The first is the whole page. */
  regions: Region[];
  /** Links and images that are in no block, each with the index of the next block and the region around it. */
  strays: { nodes: Node[]; before: number; region: Region }[];
}

const CONTROLS = new Set(['button', 'label', 'option', 'textarea']);

class Surveyor implements Visitor {
  private readonly survey: Survey;
  /** The open block-level elements. Only those that turn out to hold text get a region. */
  private readonly open: Element[] = [];
  private region: Region;
  private joint: Region;
  private block: Block | null = null;
  private nodes: Node[] = [];
  private link: Element | null = null;
  private linkIsJump = false;
  private linkHasEdge = false;
  private linkHasText = false;
  private button: Element | null = null;
  private code: Element | null = null;
  private images = 0;
  private breaksInARow = 0;

  constructor(root: Element) {
    this.region = this.joint = new Region(root, null, 0, 0);
    this.survey = { blocks: [], regions: [this.region], strays: [] };
  }

  enter(element: Element, box: Box): void {
    if (box.display >= Display.Division && this.code === null) {
      this.endBlock();
      this.open.push(element);
      if (element.name === 'pre') this.code = element;
    }
    if (element.name === 'button') this.button = element;
    if (box.role & Role.Link) {
      const href = element.attributes.get('href');
      if (href === undefined) return;
      this.link = element;
      this.linkIsJump = href.startsWith('#');
      this.linkHasEdge = this.linkHasText = false;
    } else if (box.role & Role.Image) {
      this.images++;
      this.nodes.push(element);
    } else if (box.role & Role.LineBreak && this.block !== null && this.code === null) {
      this.nodes.push(element);
      if (++this.breaksInARow === 2) this.endBlock();
      else this.block.lineBreaks++;
    }
  }

  leave(element: Element): void {
    if (element === this.button) this.button = null;
    if (element === this.code) this.code = null;
    if (element === this.link) {
      if (!this.linkHasEdge) this.nodes.push(element);
      this.link = null;
    }
    if (element !== this.open.at(-1)) return;
    this.endBlock();
    this.open.pop();
    if (this.region.depth <= this.open.length) return;
    this.region.end = this.survey.blocks.length;
    this.region = this.region.parent as Region;
    if (this.region.depth < this.joint.depth) this.joint = this.region;
  }

  text(text: Text): void {
    if (this.block === null && (text.isBlank || !VISIBLE.test(text.chars))) return;
    this.nodes.push(text);
    if (text.isBlank) return;
    const block = this.block ?? this.startBlock(text);
    const before = block.length;
    const length = block.read(text.chars).length - before;
    if (length === 0) return;
    this.breaksInARow = 0;
    const parent = text.parent?.name ?? '';
    if (this.button !== null || CONTROLS.has(parent)) block.controlLength += length;
    else if (parent === 'strong' || parent === 'b') block.strongLength += length;
    if (this.link === null) return;
    block.linkLength += length;
    if (this.linkIsJump) block.jumpLength += length;
    if (!this.linkHasText) block.links++;
    this.linkHasText = true;
  }

  finish(): Survey {
    this.endBlock();
    this.region.end = this.survey.blocks.length;
    return this.survey;
  }

  private startBlock(text: Text): Block {
    const { blocks, regions } = this.survey;
    while (this.region.depth < this.open.length) {
      this.region = new Region(this.open[this.region.depth] as Element, this.region, regions.length, blocks.length);
      regions.push(this.region);
    }
    const block = new Block(this.region, this.joint);
    readWrappers(text.parent, this.region.element, block.names);
    blocks.push(block);
    this.block = block;
    this.joint = this.region;
    return block;
  }

  private endBlock(): void {
    const { block, nodes, survey } = this;
    this.linkHasEdge = true;
    if (nodes.length === 0) return;
    if (block === null) {
      survey.strays.push({ nodes, before: survey.blocks.length, region: this.region });
    } else {
      block.nodes = nodes;
      block.images = this.images;
      this.images = 0;
    }
    this.nodes = [];
    this.block = null;
  }
}

const VISIBLE = /[^\p{White_Space}\p{Cc}\p{Cf}]/u;

export function surveyOf(page: Page): Survey {
  const surveyor = new Surveyor(page.document.root);
  walk(page, surveyor);
  return surveyor.finish();
}
