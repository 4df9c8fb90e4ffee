import type { EmailOptions, Settings } from '../../options/types.js';
import type { Element, Node, Text } from '../../parse/tree.js';
import { type Box, Display, Role, WhiteSpace } from '../../style/box.js';
import type { Styles } from '../../style/styles.js';
import { isRead, type Page } from '../../walk/walk.js';
import { BLANK_LINE, NEW_LINE } from '../flow.js';
import { PlainWriter } from '../plain-writer.js';
import { LineSink } from './lines.js';
import { BULLET, ListMarkers } from './list-numbers.js';
import { render, roomForColumns } from './render.js';
import { Table, type TableRules } from './table.js';

const RULE = '-'.repeat(10);
const STRIKE = '~';
/** How far into a cell an alignment is looked for. */
const WRAPPER_LEVELS = 3;

function firstChildElement({ first }: Element): Element | null {
  const node: Node | null = first !== null && !first.isElement && first.isBlank ? first.next : first;
  return node?.isElement ? node : null;
}

/** By the innermost of the row, the cell and the elements that open it to say so. */
function alignsRight(cell: Element, styles: Styles): boolean {
  let alignment = styles.alignsRight(cell.parent as Element);
  let element: Element | null = cell;
  for (let level = 0; element !== null && level < WRAPPER_LEVELS; level++, element = firstChildElement(element)) {
    alignment = styles.alignsRight(element) ?? alignment;
  }
  return alignment ?? false;
}

/** False for a cell that only a style has made. A row stands for a placeholder between its cells. */
function isInRow(cell: Element): boolean {
  return cell.name === 'tr' || cell.parent?.name === 'tr';
}

/** Adds what a mail reader expects of plain text: list markers, quote marks, rules and aligned tables. */
export class EmailWriter extends PlainWriter<LineSink> {
  private readonly tableRules: TableRules;
  private readonly tables: Table[] = [];
  private readonly lists: ListMarkers[] = [];
  private strikeDepth = 0;

  constructor(
    page: Page,
    protected override readonly settings: Settings<EmailOptions>,
  ) {
    super(new LineSink(), page, settings);
    this.tableRules = {
      gap: settings.cellSeparator,
      room: roomForColumns(settings),
      alignsRight: (cell) => alignsRight(cell, page.styles),
      urlLength: () => this.linkPrinter?.printedLength ?? 0,
    };
  }

  override text(text: Text, whiteSpace: WhiteSpace): void {
    if (!text.isPlaceholder) {
      super.text(text, whiteSpace);
    } else if (text.parent?.name === 'tr') {
      // Between cells it is a cell of its own, so that it keeps its place when the row is joined.
      this.openCell(text.parent);
      this.flow.text(text.chars, WhiteSpace.Pre, text);
      this.closeCell(text.parent);
    } else {
      this.flow.text(text.chars, WhiteSpace.Pre, text);
    }
  }

  override enter(element: Element, box: Box): void {
    super.enter(element, box);
    switch (box.role) {
      case Role.Quote:
        if (box.display !== Display.Spaced) this.sink.openQuote();
        break;
      case Role.List:
        this.lists.push(new ListMarkers(element, (item) => isRead(item, this.page)));
        break;
      case Role.ListItem:
        if (box.display === Display.Item) this.sink.openItem(this.lists.at(-1)?.markerFor(element) ?? BULLET);
        break;
      case Role.Table:
        this.tables.push(new Table(this.sink, this.tableRules));
        break;
      case Role.TableRow:
        this.tables.at(-1)?.startRow();
        break;
      case Role.Rule:
        if (this.sink.last.text !== RULE) this.flow.write(RULE, WhiteSpace.Normal, element.start, 0);
        break;
      case Role.Struck:
        if (this.strikeDepth++ === 0) this.sink.opening = STRIKE;
        break;
    }
  }

  override leave(element: Element, box: Box): void {
    switch (box.role) {
      case Role.Quote:
        if (box.display !== Display.Spaced) this.sink.closeFrame();
        break;
      case Role.List:
        this.lists.pop();
        break;
      case Role.ListItem:
        if (box.display === Display.Item) this.sink.closeFrame();
        break;
      case Role.Table:
        this.tables.pop()?.end();
        break;
      case Role.Struck:
        if (--this.strikeDepth === 0) this.closeStrike(element);
        break;
    }
    super.leave(element, box);
  }

  override toString(): string {
    this.finish();
    return render(this.sink.head.next, this.settings);
  }

  /** Rows are blocks until their table proves to be data. Mail clients write a `div` for each line. */
  protected override newlinesAround(box: Box): number {
    if (box.display === Display.Row) return BLANK_LINE;
    return box.display === Display.Division ? NEW_LINE : super.newlinesAround(box);
  }

  protected override openCell(cell: Element): void {
    this.flow.edge(isInRow(cell) ? BLANK_LINE : NEW_LINE, cell.start);
    if (isInRow(cell)) {
      this.columns.place(cell);
      this.tables.at(-1)?.startCell();
    }
    this.flow.beginRegion();
  }

  protected override closeCell(cell: Element): void {
    this.flow.endRegion();
    this.flow.edge(isInRow(cell) ? BLANK_LINE : NEW_LINE, cell.start);
    if (isInRow(cell)) this.tables.at(-1)?.endCell(cell, this.columns.start, this.columns.end);
  }

  private closeStrike(element: Element): void {
    if (this.sink.opening === '') this.flow.attach(STRIKE, 'none', element.start);
    this.sink.opening = '';
  }
}
