// Divides what the walker reads into blocks and regions. No output option is consulted, so all outputs get the same.
import { type Page, type Visitor, walk } from '../../core/layout/walk.js';
import type { Element, Node, Text } from '../../core/parse/tree.js';
import { type Box, Display, Role } from '../../core/style/box.js';
import { readWrappers, turnsPage, wrapIn } from './markup.js';
import { Block, Region } from './region.js';
import { isAllSpace, TextReader } from './words.js';

/** A node that is in no one block: an image or a rule between blocks, or a link around those from `first` to `end`. */
export interface Stray {
  node: Node;
  first: number;
  end: number;
  /** The innermost region around it. */
  region: Region | null;
}

export class Survey {
  readonly blocks: Block[] = [];
  /** The blocks too. Each comes before its parent, so the last is the whole page. */
  readonly regions: Region[] = [];
  readonly strays: Stray[] = [];
  readonly links: Element[] = [];
  /** In the order in which they end. */
  readonly tables: { element: Element; region: Region }[] = [];
  /** The index of the block after the last horizontal rule. */
  lastRule = Number.POSITIVE_INFINITY;
  // Each region or block has a stretch of these, which spares it lists of its own.
  /** Hashes of the words of tags, classes, ids and roles. */
  readonly names: number[] = [];
  /** Text runs, and the inline elements that can print something of their own. */
  readonly nodes: Node[] = [];

  constructor(
    readonly page: Page,
    /** Hashes of the first words of each block. */
    readonly words: number[],
  ) {}
}

/** A block-level element that has not ended yet, with how many regions and strays were waiting as it began. */
interface Open {
  element: Element;
  outer: Open | null;
  regions: number;
  strays: number;
}

/** The roles of elements that can print something without any text inside. */
const PRINTS = Role.Image | Role.Rule | Role.Checkbox;

export function surveyOf(page: Page): Survey {
  const surveyor = new Surveyor(page);
  walk(page, surveyor);
  return surveyor.finish();
}

class Surveyor implements Visitor {
  private readonly survey: Survey;
  private readonly reader = new TextReader();
  private open: Open;
  // Those that wait for an element around them to end.
  private readonly regions: Region[] = [];
  private readonly strays: Stray[] = [];

  private block: Block | null = null;
  /** Where the nodes since the last block start. */
  private nodesStart = 0;
  private images = 0;
  private breaksInARow = 0;
  private button: Element | null = null;
  private code: Element | null = null;
  private link: Element | null = null;
  /** The first block with text of the link, or else -1, and whether a block has ended inside it. */
  private linkStart = -1;
  private isLinkDivided = false;

  constructor(page: Page) {
    this.survey = new Survey(page, this.reader.words);
    this.open = { element: page.document.root, outer: null, regions: 0, strays: 0 };
  }

  enter(element: Element, box: Box): void {
    const { roles, replacement } = box;
    const { nodes } = this.survey;
    if (box.display >= Display.Division && this.code === null) {
      this.endBlock();
      this.open = { element, outer: this.open, regions: this.regions.length, strays: this.strays.length };
      if (roles & Role.Preformatted) this.code = element;
    }
    this.reader.endWord();
    if (element.name === 'button') this.button = element;
    if (roles & Role.Link) this.enterLink(element);
    if (roles & Role.Image) this.images++;
    if (roles & Role.Rule) this.survey.lastRule = this.survey.blocks.length;
    if (roles & PRINTS || replacement !== null) nodes.push(element);
    if (replacement !== null) this.read(replacement, element);
    if (roles & Role.LineBreak && this.block !== null && this.code === null) {
      nodes.push(element);
      if (++this.breaksInARow === 2) this.endBlock();
    }
  }

  leave(element: Element, box: Box): void {
    if (element === this.button) this.button = null;
    if (element === this.code) this.code = null;
    if (element === this.link) this.leaveLink(element);
    const { outer } = this.open;
    if (element !== this.open.element || outer === null) return;
    const region = this.endRegion();
    this.open = outer;
    if (region === null) return;
    const { names, tables } = this.survey;
    wrapIn(region, element, box, names);
    readWrappers(element.parent, outer.element, names);
    region.namesEnd = names.length;
    if (box.roles & Role.Table) tables.push({ element, region });
  }

  text(text: Text): void {
    if (text.isBlank) this.reader.endWord();
    else this.read(text.chars, text.parent as Element);
    if (this.block !== null) this.survey.nodes.push(text);
  }

  finish(): Survey {
    this.endRegion();
    return this.survey;
  }

  private enterLink(link: Element): void {
    if (!link.attributes.has('href')) return;
    this.survey.links.push(link);
    this.link = link;
    this.linkStart = -1;
    this.isLinkDivided = false;
  }

  private leaveLink(link: Element): void {
    const { blocks, nodes } = this.survey;
    if (this.block !== null && turnsPage(link)) this.block.turnsPage = true;
    if (this.isLinkDivided) this.addStray(link, this.linkStart < 0 ? blocks.length : this.linkStart);
    else nodes.push(link);
    this.link = null;
  }

  private addStray(node: Node, first: number): void {
    const stray = { node, first, end: this.survey.blocks.length, region: null };
    this.strays.push(stray);
    this.survey.strays.push(stray);
  }

  private read(text: string, parent: Element): void {
    if (this.block === null && isAllSpace(text)) return;
    const block = this.block ?? this.startBlock();
    this.reader.read(text);
    const length = this.reader.length - block.length;
    block.length += length;
    if (length > 0) this.breaksInARow = 0;
    const { name } = parent;
    if (this.button !== null || name === 'label' || name === 'option' || name === 'textarea')
      block.controlLength += length;
    if (this.link === null) return;
    if (this.linkStart < 0) {
      this.linkStart = block.first;
      block.links++;
    }
    block.linkLength += length;
    block.link = this.link;
  }

  private startBlock(): Block {
    const { blocks, regions, names } = this.survey;
    const block = new Block(regions.length, blocks.length, blocks.length + 1, names.length);
    blocks.push(block);
    regions.push(block);
    this.regions.push(block);
    this.reader.startText();
    this.block = block;
    return block;
  }

  private endBlock(): void {
    const { block, reader, nodesStart } = this;
    const { nodes, blocks, words } = this.survey;
    if (nodesStart === nodes.length) return;
    this.nodesStart = nodes.length;
    this.isLinkDivided = true;
    if (block === null) {
      for (let at = nodesStart; at < nodes.length; at++) this.addStray(nodes[at] as Node, blocks.length);
      return;
    }
    reader.endWord();
    block.wordsStart = reader.start;
    block.wordsEnd = words.length;
    block.nodesStart = nodesStart;
    block.nodesEnd = nodes.length;
    block.digits = reader.digits;
    block.prices = +(reader.hasCurrency && reader.digits > 0);
    block.ending = reader.ending;
    block.images = this.images;
    this.images = 0;
    this.block = null;
  }

  /** The region of the open element, if that holds any text. */
  private endRegion(): Region | null {
    this.endBlock();
    const { open, regions, strays, survey } = this;
    if (regions.length === open.regions) return null;
    let region = regions[open.regions] as Region;
    if (regions.length > open.regions + 1) {
      region = new Region(survey.regions.length, region.first, survey.blocks.length, survey.names.length);
      while (regions.length > open.regions) (regions.pop() as Region).parent = region;
      regions.push(region);
      survey.regions.push(region);
    }
    while (strays.length > open.strays) (strays.pop() as Stray).region = region;
    return region;
  }
}
