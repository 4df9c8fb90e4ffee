// What stands at the edges of boxes: spaces, newlines and cell separators.
import { WhiteSpace } from '../css/style.js';
import type { Element } from '../parse/tree.js';
import { type Box, Display, Role } from '../style/box.js';
import { BLANK_LINE, type Flow, NEW_LINE } from './flow.js';
import type { Span } from './layout.js';
import { TablePlace } from './tables.js';

const KEEPS_ITS_LINES = Role.Table | Role.Preformatted | Role.Heading;
/** The roles that do more at an edge than their display does. */
const STRUCTURE = Role.LineBreak | Role.List | Role.Table | Role.TableRow;

/** Where the tag that closes it stands, if there is one. */
export function endOf({ start, end }: Element): number {
  return end > start ? end : start;
}

export class Edges {
  private table = new TablePlace(null);
  private readonly outerTables: TablePlace[] = [];
  private readonly cellsBeforeRows: number[] = [];
  private listDepth = 0;

  constructor(
    private readonly flow: Flow,
    private readonly hasLooseLists: boolean,
    private readonly joinsDataRows: boolean,
  ) {}

  open(element: Element, box: Box, span: Span | null): void {
    const { roles, display } = box;
    const { table } = this;
    if (roles & KEEPS_ITS_LINES && table.isOnOneLine) table.keepsLines = element;
    if (this.isSpaced(display)) this.flow.space(element.start);
    else if (display === Display.Cell) this.openCell(element, span);
    else if (display !== Display.Inline) this.openBlock(element, box);
    if (roles & STRUCTURE) this.openStructure(element, box);
  }

  close(element: Element, box: Box): void {
    const { roles, display } = box;
    if (roles & Role.List) this.listDepth--;
    if (roles & Role.Table) this.table = this.outerTables.pop() as TablePlace;
    const { flow, table } = this;
    if (table.cell === element) table.cell = null;
    if (this.isSpaced(display)) {
      flow.space(endOf(element));
    } else if (display === Display.Cell) {
      flow.endItem();
      flow.space(element.start);
    } else if (display !== Display.Inline) {
      this.closeBlock(box, endOf(element));
    }
    if (table.keepsLines === element) table.keepsLines = null;
  }

  /** In a cell of a data row, a block is only set apart by spaces, unless its lines count. */
  private isSpaced(display: Display): boolean {
    return display === Display.Spaced || (display > Display.Spaced && this.table.isOnOneLine);
  }

  private openStructure(element: Element, box: Box): void {
    const { roles, whiteSpace } = box;
    const { flow, table } = this;
    if (roles & Role.LineBreak) {
      if (table.isOnOneLine) flow.space(element.start);
      else flow.lineBreak(whiteSpace, element.start);
    }
    if (roles & Role.List) {
      // Editors wrap an item's text in a paragraph, whose blank line would cut it off from its own sublist.
      if (element.parent?.name === 'li') flow.closeUp();
      this.listDepth++;
    }
    if (roles & Role.Table) {
      this.outerTables.push(table);
      this.table = new TablePlace(element, box);
    }
    if (roles & Role.TableRow) table.startRow(element);
  }

  private openCell(cell: Element, span: Span | null): void {
    const { flow, table } = this;
    if (table.row !== null && cell.parent === table.row) {
      flow.addCells(table.place(cell), cell.start);
      if (span !== null) span.columns = { start: table.start, end: table.end };
      if (this.joinsDataRows) table.cell = cell;
    } else if (!flow.atLineStart) {
      // A cell that only a style has made has no row to count from.
      flow.addCells(1, cell.start);
    }
    flow.beginItem();
  }

  private openBlock(element: Element, box: Box): void {
    const { flow } = this;
    this.breakAround(box, element.start);
    if (box.display >= Display.Item) flow.beginItem();
    if (box.display === Display.Row) this.cellsBeforeRows.push(flow.cells);
  }

  private closeBlock(box: Box, origin: number): void {
    const { flow } = this;
    if (box.display >= Display.Item) {
      const hadText = flow.endItem();
      // An empty row vanishes, but an outer table may still be owed its separators.
      const owed = box.display === Display.Row ? (this.cellsBeforeRows.pop() as number) : flow.cells;
      flow.cells = hadText ? 0 : owed;
    }
    this.breakAround(box, origin);
  }

  private breakAround({ roles, display, whiteSpace }: Box, origin: number): void {
    const isLoose = roles & Role.ListItem && this.hasLooseLists;
    const isTight = display >= Display.Item || display === Display.Line || (roles & Role.List && this.listDepth > 0);
    const newlines = isTight && !isLoose ? NEW_LINE : BLANK_LINE;
    // Between lines of code, any number of blank ones counts.
    this.flow.edge(newlines, origin, display === Display.Line ? whiteSpace : WhiteSpace.Normal);
  }
}
