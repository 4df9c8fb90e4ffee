// Reads a layout as Markdown. The layout has settled the whitespace: a blank line ends a paragraph, a newline a line.
import type { Layout, Span } from '../layout/layout.js';
import { ordinalsOf } from '../layout/ordinals.js';
import { type Reader, replay } from '../layout/replay.js';
import type { TextSettings } from '../options/types.js';
import type { Element } from '../parse/tree.js';
import { Role } from '../style/box.js';
import { Blocks } from './blocks.js';
import { codeBlock, isCodeBlock, Languages } from './code.js';
import type { Destinations } from './destinations.js';
import { isInertFormula } from './escape.js';
import type { Grid } from './grid.js';
import { Paragraph } from './paragraph.js';
import { Kind, Place } from './pieces.js';
import { dataTables } from './tables.js';

const CONTAINERS = Role.Quote | Role.List | Role.TermList;
const ITEMS = Role.ListItem | Role.Term;
const BLOCKS = CONTAINERS | ITEMS | Role.Heading | Role.Preformatted | Role.Rule | Role.Table;
const MARKS = Role.Link | Role.Emphasis | Role.Strong | Role.Struck | Role.Code;
const TABLE_PARTS = Role.TableRow | Role.Cell | Role.Caption;
export const MARKDOWN_ROLES = BLOCKS | MARKS | TABLE_PARTS | Role.Image | Role.Formula | Role.Checkbox;

/** The text that keeps the place of an image without alt text. Unicode reserves this one for a program's own use. */
export const NO_ALT = '\ufdd0';
const LINE_ENDS = /\n\s*/g;
const ENDS_PARAGRAPH = /[\n\t]/;

export function markdownOf(layout: Layout, destinations: Destinations, settings: TextSettings): string {
  const writer = new MarkdownWriter(layout, destinations, settings);
  replay(layout, writer);
  return writer.finish();
}

class MarkdownWriter implements Reader {
  private readonly blocks: Blocks;
  private readonly paragraph: Paragraph;
  private readonly grids: Map<Span, Grid>;
  private readonly ordinals: Map<Span, number>;
  private readonly languages = new Languages();
  private grid: Grid | null = null;
  /** The heading or cell that is being written. It has one line in Markdown, whatever blocks it holds. */
  private line: Span | null = null;
  /** An image, formula or code block, which is written whole once it closes. */
  private whole: Span | null = null;
  private wholeText = '';
  private codeElement: Element | null = null;
  /** The spaces that start the line, if nothing has followed them. */
  private indent = '';
  private taskBox = '';

  constructor(
    private readonly layout: Layout,
    private readonly destinations: Destinations,
    private readonly settings: TextSettings,
  ) {
    this.blocks = new Blocks(settings.lists === 'loose');
    this.paragraph = new Paragraph(destinations);
    this.grids = dataTables(layout);
    this.ordinals = ordinalsOf(layout.spans);
  }

  text(text: string): void {
    if (this.whole !== null) {
      this.wholeText += text;
      return;
    }
    this.paragraph.text(text);
    this.indent = this.paragraph.atLineStart ? text : '';
  }

  break(text: string): void {
    this.indent = '';
    if (this.whole !== null) this.wholeText += text;
    else if (this.line !== null || text === '\n') this.paragraph.lineBreak();
    else if (this.grid !== null || ENDS_PARAGRAPH.test(text)) this.endParagraph();
    else this.paragraph.text(text);
  }

  open(span: Span): void {
    if (this.whole !== null) {
      if (span.is(Role.Code)) this.codeElement ??= span.element;
      return;
    }
    if (this.line === null && span.is(BLOCKS | TABLE_PARTS)) this.openBlock(span);
    if (span.is(Role.Checkbox)) this.markTask(span.element);
    if (span.isEmpty) return;
    if (span.is(MARKS)) {
      const isLink = span.is(Role.Link) && this.settings.links !== 'text';
      const link = isLink ? this.destinations.linkOf(span.element, this.layout.text.slice(span.start, span.end)) : null;
      this.paragraph.open(span, link);
    }
    if (span.is(Role.Image | Role.Formula) || isCodeBlock(span)) {
      this.whole = span;
      this.wholeText = isCodeBlock(span) ? this.indent : '';
      this.codeElement = null;
    }
  }

  close(span: Span): void {
    if (span === this.whole) this.writeWhole(span, this.wholeText.replaceAll(NO_ALT, ''));
    if (this.whole !== null) return;
    this.paragraph.close(span);
    if (span === this.line) this.closeLine(span);
    if (span.is(Role.Table) && !span.isEmpty) this.grid = null;
    if (this.line !== null || !span.is(CONTAINERS | Role.ListItem | Role.Table) || !span.is(Role.Block)) return;
    if (!span.isEmpty) this.endParagraph();
    this.blocks.close(span);
  }

  finish(): string {
    this.endParagraph();
    const definitions = this.destinations.definitions();
    if (definitions !== '') this.blocks.write(definitions);
    return this.blocks.toString();
  }

  private openBlock(span: Span): void {
    const { blocks } = this;
    if (this.grid?.has(span) || (span.is(Role.Heading) && !span.isEmpty)) {
      this.endParagraph();
      this.line = span;
      this.paragraph.place = this.grid?.has(span) ? Place.Cell : Place.Heading;
    } else if (span.is(Role.Table)) {
      this.grid = this.grids.get(span) ?? this.grid;
    } else if (span.is(BLOCKS | Role.TableRow) && span.is(Role.Block)) {
      this.endParagraph();
      if (span.is(Role.Rule)) blocks.rule();
      if (span.is(CONTAINERS) || (span.is(Role.ListItem) && blocks.list === null)) blocks.open(span);
      if (span.is(Role.ListItem)) blocks.item(this.ordinals.get(span) ?? null);
      else if (span.is(Role.Term) && blocks.list?.is(Role.TermList)) blocks.item(null);
    }
  }

  private closeLine(span: Span): void {
    const markdown = this.paragraph.take();
    if (this.grid?.has(span)) {
      this.grid.fill(span, markdown);
      if (this.grid.isLast(span)) this.blocks.write(this.grid.toString());
    } else if (markdown !== '') {
      this.blocks.write(`${'#'.repeat(span.box.level)} ${markdown}`);
    }
    this.line = null;
    this.paragraph.place = Place.Block;
  }

  private endParagraph(): void {
    if (!this.paragraph.isEmpty) this.blocks.write(this.taskBox + this.paragraph.take(), 'paragraph');
    this.taskBox = '';
  }

  private markTask({ attributes }: Element): void {
    const isTask = this.line === null && this.blocks.startsItem && this.paragraph.isEmpty;
    if (isTask) this.taskBox = attributes.has('checked') ? '[x] ' : '[ ] ';
  }

  private writeWhole(span: Span, text: string): void {
    const { paragraph } = this;
    this.whole = null;
    this.indent = '';
    if (isCodeBlock(span) && this.line === null) {
      this.writeBlock(codeBlock(text, this.languages.of(span.element, this.codeElement)));
      return;
    }
    const line = text.replace(LINE_ENDS, ' ').trim();
    if (isCodeBlock(span)) {
      paragraph.literal(Kind.Code, line);
    } else if (!span.is(Role.Formula)) {
      const source = this.destinations.imageOf(span.element, line);
      if (source === null) paragraph.text(line);
      else paragraph.image(line, source);
    } else if (span.is(Role.Block) && this.line === null) {
      this.writeBlock(isInertFormula(line, this.destinations.usesReferences) ? `$$${line}$$` : codeBlock(text, 'math'));
    } else {
      paragraph.literal(Kind.Formula, line);
    }
  }

  private writeBlock(block: string): void {
    this.endParagraph();
    this.blocks.write(block);
  }
}
