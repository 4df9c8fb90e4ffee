// The one layout builder. Nothing extends it: an output asks for the spans that it needs, and reads them afterwards.
import type { TextSettings } from '../options/types.js';
import { type Element, shortTextInside, type Text } from '../parse/tree.js';
import { type Box, Display, INLINE, Role, WhiteSpace } from '../style/box.js';
import { type Page, type Visitor, walk } from '../walk/walk.js';
import { Columns } from './columns.js';
import { BLANK_LINE, Flow, NEW_LINE } from './flow.js';
import type { Layout, Span, Wanted } from './layout.js';
import { LinkPrinter } from './link-printer.js';
import { OffsetLog } from './offset-log.js';
import { Recorder } from './recorder.js';

const DIGIT = /\d/;
const EXPONENT = /^[+\-−]*\d[\d+\-−]*\s*$/;
const ONLY_TEXT: Wanted = {};

export function layOut(page: Page, settings: TextSettings, wanted = ONLY_TEXT): Layout {
  const builder = new LayoutBuilder(page, settings, wanted);
  walk(page, builder);
  return builder.finish();
}

class LayoutBuilder implements Visitor {
  private readonly wantedRoles: Role;
  private readonly recorder: Recorder;
  private readonly flow: Flow;
  private readonly linkPrinter: LinkPrinter | null;
  /** Of the innermost table. */
  private columns = new Columns();
  private readonly outerColumns: Columns[] = [];
  private readonly cellsBeforeRows: number[] = [];
  private listDepth = 0;

  constructor(
    page: Page,
    private readonly settings: TextSettings,
    wanted: Wanted,
  ) {
    this.wantedRoles = wanted.roles ?? Role.None;
    this.recorder = new Recorder(wanted.breaks ? [] : null, wanted.offsets ? new OffsetLog(page.document.html) : null);
    this.flow = new Flow(this.recorder, settings.cellSeparator, settings.nbsp === 'keep');
    const urlRecorder = this.wantedRoles & Role.Url ? this.recorder : null;
    this.linkPrinter = settings.links === 'text' ? null : new LinkPrinter(this.flow, urlRecorder, page, settings);
  }

  text(text: Text, whiteSpace: WhiteSpace): void {
    const roles = text.isPlaceholder ? Role.Source | Role.Placeholder : Role.Source;
    if (roles & this.wantedRoles) this.recorder.open(roles, text, INLINE);
    if (text.isBlank && whiteSpace === WhiteSpace.Normal) this.flow.space(text);
    else this.flow.text(text.chars, text.isPlaceholder ? WhiteSpace.Pre : whiteSpace, text);
    if (roles & this.wantedRoles) this.recorder.close();
  }

  enter(element: Element, box: Box): void {
    const span = box.roles & this.wantedRoles ? this.recorder.open(box.roles, element, box) : null;
    if (box.display !== Display.Inline) this.openEdge(element, box, span);
    if (box.role !== Role.None) this.openRole(element, box);
  }

  leave(element: Element, box: Box): void {
    if (box.roles & this.wantedRoles) this.recorder.close();
    if (box.role & Role.Link) this.linkPrinter?.leave(element);
    if (box.role & Role.List) this.listDepth--;
    if (box.role & Role.Table) this.columns = this.outerColumns.pop() as Columns;
    if (box.display !== Display.Inline) this.closeEdge(element, box);
  }

  finish(): Layout {
    this.linkPrinter?.finish();
    return this.recorder.finish();
  }

  private openRole(element: Element, { role, whiteSpace }: Box): void {
    if (role & Role.Link) this.linkPrinter?.enter(element);
    if (role & Role.LineBreak) this.flow.lineBreak(whiteSpace, element.start);
    if (role & Role.Image && this.settings.images === 'alt') this.writeAltText(element);
    if (role & (Role.Superscript | Role.Subscript)) this.markExponent(element, role & Role.Superscript ? '^' : '_');
    if (role & Role.List) {
      // Editors wrap an item's text in a paragraph, whose blank line would cut it off from its own sublist.
      if (element.parent?.name === 'li') this.flow.closeUp();
      this.listDepth++;
    }
    if (role & Role.Table) {
      this.outerColumns.push(this.columns);
      this.columns = new Columns();
    }
    if (role & Role.RowGroup) this.columns.startRowGroup();
    if (role & Role.TableRow) this.columns.startRow();
  }

  private newlinesAround({ role, display }: Box): number {
    if (role & Role.List && this.listDepth > 0) return NEW_LINE;
    if (role & Role.ListItem && this.settings.lists === 'loose') return BLANK_LINE;
    return display >= Display.Item || display === Display.Line ? NEW_LINE : BLANK_LINE;
  }

  private openEdge(element: Element, box: Box, span: Span | null): void {
    const { flow, columns } = this;
    if (box.display === Display.Spaced) {
      flow.space(element.start);
    } else if (box.display === Display.Cell) {
      // A cell that only a style has made has no row to count from.
      if (element.parent?.name === 'tr') {
        flow.addCells(columns.place(element), element.start);
        if (span !== null) span.columns = { start: columns.start, end: columns.end };
      } else if (!flow.atLineStart) flow.addCells(1, element.start);
      flow.beginRegion();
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
      flow.endRegion();
      flow.space(element.start);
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
