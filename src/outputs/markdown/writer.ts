// Reads a layout as Markdown. The layout has settled the whitespace: a blank line ends a paragraph, a newline a line.
import type { Range, Span } from '../../core/layout/layout.js';
import { typedNumber } from '../../core/layout/ordinals.js';
import { type Reader, replay, WHOLE_LAYOUT } from '../../core/layout/replay.js';
import { PerLink } from '../../core/links/link-targets.js';
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { Char, codeAt, sliceOf } from '../../core/text/char.js';
import { Blocks } from './blocks.js';
import { codeBlock, isCodeBlock } from './code.js';
import { isInertFormula } from './escape.js';
import { BLOCKS, CONTAINERS, MAY_BE_WHOLE, type MarkdownPage, STYLES } from './markdown-page.js';
import { Paragraph, type References, type WrittenLink } from './paragraph.js';
import { Host, PieceKind } from './pieces.js';
import { tickOf, withoutStandIns } from './stand-ins.js';
import { TableWriter } from './tables.js';

const TABLE_PARTS = Role.TableRow | Role.Cell | Role.Caption;
const LINE_ENDS = /\n\s*/g;
/** Each range of a table repeats its header and its columns. */
const LONGEST_REPEATED_HEADER = 4000;
const MOST_REPEATED_COLUMNS = 256;

/**
 * A range of the layout renders on its own: what its edges cut is made whole, and a table repeats its header.
 * The text of a span that `shows` refuses stands as plain words.
 */
export function writeMarkdown(page: MarkdownPage, range = WHOLE_LAYOUT, shows?: (span: Span) => boolean): string {
  return new MarkdownWriter(page, page.settings.links === 'footnote' ? new Map() : null, range, shows).write();
}

class MarkdownWriter implements Reader {
  private readonly blocks: Blocks;
  private readonly paragraph: Paragraph;
  private table: TableWriter | null = null;
  /** The heading or cell that is being written. It has one line in Markdown, whatever blocks it holds. */
  private line: Span | null = null;
  /** An image, label, formula or code block, which is written whole once it closes. */
  private whole: Span | null = null;
  private codeElement: Element | null = null;
  /** The spaces that start the line, if nothing has followed them. */
  private indent = '';
  /** The checkbox that starts the paragraph of an item. */
  private taskBox = '';
  private readonly links = new PerLink<WrittenLink | null>();

  constructor(
    private readonly page: MarkdownPage,
    private readonly references: References | null,
    private readonly range: Range,
    private readonly shows?: (span: Span) => boolean,
    /** Where the cells of this table go, when only they are wanted. */
    private readonly headerOf: TableWriter | null = null,
  ) {
    this.blocks = new Blocks(page.settings.lists === 'loose');
    this.paragraph = new Paragraph(references);
  }

  write(): string {
    replay(this.page.layout, this, this.range);
    this.endParagraph();
    if (this.references?.size)
      this.blocks.write(Array.from(this.references, ([url, number]) => `[${number}]: ${url}`).join('\n'));
    return this.blocks.toString();
  }

  text(text: string): void {
    if (this.whole !== null) return;
    this.paragraph.text(this.shows === undefined ? text : withoutStandIns(text));
    this.indent = this.paragraph.atLineStart ? text : '';
  }

  break({ start, end }: Range): void {
    if (this.whole !== null) return;
    const { text } = this.page.layout;
    const startsLine = codeAt(text, start) === Char.LineFeed;
    this.indent = '';
    if (startsLine && end === start + 1) this.paragraph.lineBreak();
    else if (this.line !== null) this.breakInLine(sliceOf(text, start, end));
    else if (startsLine || this.table !== null || /[\n\t]/.test(sliceOf(text, start, end))) this.endParagraph();
    else this.paragraph.text(sliceOf(text, start, end));
  }

  open(span: Span): void {
    if (this.whole !== null) {
      if (span.is(Role.Code)) this.codeElement ??= span.element;
      return;
    }
    if (this.shows?.(span) === false) return;
    if (span.is(BLOCKS | TABLE_PARTS)) {
      if (this.line === null) this.openBlock(span);
      else if (span.is(Role.ListItem)) this.numberItem(span);
    }
    if (span.isEmpty ? span.is(Role.Checkbox) : span.box.isTicked !== null && span.is(Role.ListItem))
      this.markTask(span);
    if (span.isEmpty) return;
    if (span.is(Role.Link)) this.openLink(span);
    if (span.is(STYLES)) this.paragraph.openStyle(span);
    if (span.is(MAY_BE_WHOLE) && this.isWhole(span)) {
      this.whole = span;
      this.codeElement = null;
    }
  }

  close(span: Span): void {
    if (span === this.whole) this.writeWhole(span);
    if (this.whole !== null) return;
    if (span.is(Role.Link | STYLES)) this.paragraph.close(span);
    if (span === this.line) this.closeLine(span);
    if (this.line !== null || !span.is(CONTAINERS | Role.ListItem | Role.Table)) return;
    if (span === this.table?.grid.table) this.writeTable();
    if (!span.is(Role.Block)) return;
    if (!span.isEmpty) this.endParagraph();
    this.blocks.close(span);
  }

  private isWhole(span: Span): boolean {
    if (span.is(Role.ItemNumber)) return typedNumber(span.box.replacement) !== undefined;
    return span.is(Role.Image | Role.Formula) || isCodeBlock(span) || this.page.labelOf(span) !== undefined;
  }

  private openLink(span: Span): void {
    const link = this.links.of(span.element, () => {
      const destination = this.page.addresses.ofLink(span, this.page.layout.text);
      return destination === null ? null : { destination, uses: 0, hasText: false, hasHeading: false };
    });
    if (link !== null) this.paragraph.openLink(span, link);
  }

  private openBlock(span: Span): void {
    const { blocks } = this;
    const isCell = this.table?.holds(span) === true;
    if (isCell || (span.is(Role.Heading) && !span.isEmpty)) {
      this.endParagraph();
      this.line = span;
      this.paragraph.host = isCell ? Host.Cell : Host.Heading;
    } else if (span.is(Role.Table)) {
      this.openTable(span);
    } else if (span.is(Role.Caption)) {
      if (this.table?.isEmpty === false && span.start >= this.table.grid.end) this.writeTable();
    } else if (span.is(BLOCKS | Role.TableRow) && span.is(Role.Block)) {
      this.endParagraph();
      if (span.is(Role.Rule)) blocks.rule();
      if (span.is(CONTAINERS) || (span.is(Role.ListItem) && blocks.list === null)) blocks.open(span);
      if (span.is(Role.ListItem)) blocks.item(this.page.ordinalOf(span) ?? null);
      else if (span.is(Role.Term) && blocks.list?.is(Role.TermList)) blocks.item(null);
    }
  }

  private openTable(span: Span): void {
    const grid = this.page.drawableGrids.get(span);
    if (grid === undefined || this.table !== null) return;
    if (this.headerOf !== null) {
      if (grid === this.headerOf.grid) this.table = this.headerOf;
      return;
    }
    const { range } = this;
    const header = grid.headerRange ?? { start: range.start, end: range.start };
    const isTooLarge = grid.width > MOST_REPEATED_COLUMNS || header.end - header.start > LONGEST_REPEATED_HEADER;
    if (range !== WHOLE_LAYOUT && isTooLarge) return;
    this.table = new TableWriter(grid);
    if (range.start <= header.start || range.start >= grid.end) return;
    // The range starts below the top of the header, which is read by itself first.
    const headerReader = new MarkdownWriter(this.page, this.references, header, this.shows, this.table);
    replay(this.page.layout, headerReader, header);
  }

  private writeTable(): void {
    const table = this.table as TableWriter;
    this.table = null;
    if (!table.isEmpty && this.headerOf === null) this.writeBlock(table.toString());
  }

  /** The cells of a table inside a cell share a line. */
  private breakInLine(text: string): void {
    if (text.includes('\n')) this.paragraph.lineBreak();
    else this.paragraph.text(text.replace(/\t+/g, ' '));
  }

  /** A cell can hold no list, but its text may refer to the numbers. */
  private numberItem(item: Span): void {
    const number = this.page.ordinalOf(item);
    if (number !== undefined && !item.isEmpty && this.paragraph.host === Host.Cell) this.paragraph.text(`${number}. `);
  }

  private markTask(task: Span): void {
    if (!this.paragraph.atLineStart) return;
    if (this.paragraph.host === Host.Cell) this.paragraph.text(`${tickOf(task)} `);
    else if (this.line === null && this.blocks.startsItem && this.paragraph.isEmpty) this.taskBox = `${tickOf(task)} `;
  }

  private closeLine(span: Span): void {
    const markdown = this.paragraph.take();
    if (this.paragraph.host === Host.Cell) this.table?.fill(span, markdown);
    else if (markdown !== '') this.blocks.write(`${'#'.repeat(span.box.level)} ${markdown}`);
    this.line = null;
    this.paragraph.host = Host.Block;
  }

  private endParagraph(): void {
    const { isEmpty, isOneLine } = this.paragraph;
    if (!isEmpty) this.blocks.write(this.taskBox + this.paragraph.take(), 'paragraph', isOneLine);
    this.taskBox = '';
  }

  private writeWhole(span: Span): void {
    const { page, paragraph, range, indent } = this;
    const shown = sliceOf(page.layout.text, Math.max(span.start, range.start), Math.min(span.end, range.end));
    const text = page.labelOf(span) ?? withoutStandIns(shown);
    this.whole = null;
    this.indent = '';
    // The item's marker has that number already.
    if (span.is(Role.ItemNumber)) return;
    if (isCodeBlock(span)) {
      if (this.line === null)
        this.writeBlock(codeBlock(indent + text, page.languageOf(span.element, this.codeElement)));
      else this.writeCodeInLine(text);
      return;
    }
    const line = (text.includes('\n') ? text.replace(LINE_ENDS, ' ') : text).trim();
    if (!span.is(Role.Formula)) {
      const picture = span.is(Role.Image) ? page.addresses.ofImage(span, page.layout.text) : null;
      if (picture === null) paragraph.text(line);
      else paragraph.image(line, picture);
    } else if (span.is(Role.Block) && this.line === null) {
      this.writeBlock(isInertFormula(line, this.references !== null) ? `$$${line}$$` : codeBlock(text, 'math'));
    } else {
      paragraph.text(line, PieceKind.Formula);
    }
  }

  private writeCodeInLine(code: string): void {
    for (const [index, line] of code.trim().split(LINE_ENDS).entries()) {
      if (index > 0) this.paragraph.lineBreak();
      this.paragraph.text(line.trimEnd(), PieceKind.Code);
    }
  }

  private writeBlock(block: string): void {
    this.endParagraph();
    this.blocks.write(block);
  }
}
