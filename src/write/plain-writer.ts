import { Columns } from '../layout/columns.js';
import type { TextSettings } from '../options/types.js';
import { type Element, shortTextInside, type Text } from '../parse/tree.js';
import { type Box, Display, Role, WhiteSpace } from '../style/box.js';
import type { Page, Visitor } from '../walk/walk.js';
import { BLANK_LINE, Flow, NEW_LINE } from './flow.js';
import { LinkPrinter } from './link-printer.js';
import type { Sink } from './sink.js';

const DIGIT = /\d/;
const EXPONENT = /^[+\-−]*\d[\d+\-−]*\s*$/;

/** Turns the walker's events into plain text. The other writers extend it. */
export class PlainWriter<Output extends Sink = Sink> implements Visitor {
  protected readonly flow: Flow;
  /** Of the innermost table. */
  protected columns = new Columns();
  private readonly outerColumns: Columns[] = [];
  private readonly cellsBeforeRows: number[] = [];
  protected readonly linkPrinter: LinkPrinter | null;
  private listDepth = 0;

  constructor(
    protected readonly sink: Output,
    protected readonly page: Page,
    protected readonly settings: TextSettings,
  ) {
    this.flow = new Flow(sink, settings.cellSeparator, settings.nbsp === 'keep');
    this.linkPrinter = settings.links === 'text' ? null : new LinkPrinter(this.flow, page, settings);
  }

  text(text: Text, whiteSpace: WhiteSpace): void {
    if (text.isBlank && whiteSpace === WhiteSpace.Normal) this.flow.space(text);
    else this.flow.text(text.chars, whiteSpace, text);
  }

  enter(element: Element, box: Box): void {
    if (box.display !== Display.Inline) this.openEdge(element, box);
    switch (box.role) {
      case Role.None:
        break;
      case Role.Link:
        this.linkPrinter?.enter(element);
        break;
      case Role.LineBreak:
        this.flow.lineBreak(box.whiteSpace, element.start);
        break;
      case Role.Image:
        if (this.settings.images === 'alt') this.writeAltText(element);
        break;
      case Role.Superscript:
      case Role.Subscript:
        this.markExponent(element, box.role === Role.Superscript ? '^' : '_');
        break;
      case Role.List:
        // Editors wrap an item's text in a paragraph, whose blank line would cut it off from its own sublist.
        if (element.parent?.name === 'li') this.flow.closeUp();
        this.listDepth++;
        break;
      case Role.Table:
        this.outerColumns.push(this.columns);
        this.columns = new Columns();
        break;
      case Role.RowGroup:
        this.columns.startRowGroup();
        break;
      case Role.TableRow:
        this.columns.startRow();
        break;
    }
  }

  leave(element: Element, box: Box): void {
    if (box.role === Role.Link) this.linkPrinter?.leave(element);
    else if (box.role === Role.List) this.listDepth--;
    else if (box.role === Role.Table) this.columns = this.outerColumns.pop() as Columns;
    if (box.display !== Display.Inline) this.closeEdge(element, box);
  }

  finish(): void {
    this.linkPrinter?.finish();
  }

  protected newlinesAround(box: Box): number {
    if (box.role === Role.List && this.listDepth > 0) return NEW_LINE;
    if (box.role === Role.ListItem && this.settings.lists === 'loose') return BLANK_LINE;
    return box.display >= Display.Item ? NEW_LINE : BLANK_LINE;
  }

  protected openCell(cell: Element): void {
    // A cell that only a style has made has no row to count from.
    if (cell.parent?.name === 'tr') this.flow.addCells(this.columns.place(cell), cell.start);
    else if (!this.flow.atLineStart) this.flow.addCells(1, cell.start);
    this.flow.beginRegion();
  }

  protected closeCell(cell: Element): void {
    this.flow.endRegion();
    this.flow.space(cell.start);
  }

  private openEdge(element: Element, box: Box): void {
    const { flow } = this;
    if (box.display === Display.Spaced) {
      flow.space(element.start);
    } else if (box.display === Display.Cell) {
      this.openCell(element);
    } else {
      flow.edge(this.newlinesAround(box), element.start);
      if (box.display >= Display.Item) flow.beginRegion();
      if (box.display === Display.Row) this.cellsBeforeRows.push(flow.cells);
    }
  }

  private closeEdge(element: Element, box: Box): void {
    const { flow } = this;
    const origin = Math.max(element.end, element.start);
    if (box.display === Display.Spaced) {
      flow.space(origin);
    } else if (box.display === Display.Cell) {
      this.closeCell(element);
    } else {
      if (box.display >= Display.Item) {
        const hadText = flow.endRegion();
        // An empty row vanishes, but an outer table may still be owed its separators.
        const owed = box.display === Display.Row ? (this.cellsBeforeRows.pop() as number) : flow.cells;
        flow.cells = hadText ? 0 : owed;
      }
      flow.edge(this.newlinesAround(box), origin);
    }
  }

  private writeAltText(image: Element): void {
    const alt = image.attributes.get('alt');
    if (!alt) return;
    this.flow.space(image.start);
    this.flow.text(alt, WhiteSpace.Normal, image.start);
    this.flow.space(image.start);
  }

  /** Keeps 10<sup>6</sup> from reading as 106. */
  private markExponent(element: Element, mark: string): void {
    if (DIGIT.test(this.flow.adjoiningCharacter) && EXPONENT.test(shortTextInside(element))) {
      this.flow.write(mark, WhiteSpace.Normal, element.start, 0);
    }
  }
}
