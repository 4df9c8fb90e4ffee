import { layOut } from '../../core/layout/builder.js';
import type { Layout, Range, Span } from '../../core/layout/layout.js';
import { ordinalsOf } from '../../core/layout/ordinals.js';
import { WHOLE_LAYOUT } from '../../core/layout/replay.js';
import type { Page } from '../../core/layout/walk.js';
import type { TextSettings } from '../../core/options/types.js';
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import type { Grid } from '../../page/tables/grid.js';
import { gridsOf } from '../../page/tables/grids.js';
import { Addresses, References } from './addresses.js';
import { Languages } from './code.js';
import { StandIns } from './stand-ins.js';
import { drawableGrids } from './tables.js';
import { MARKDOWN_ROLES, MarkdownWriter, type PageFacts } from './writer.js';

export { STAND_IN } from './stand-ins.js';

/** The Markdown of a page, or of any part of it. What all parts share is worked out once, when it is first needed. */
export class PageMarkdown implements PageFacts {
  /** The plain text but for its whitespace, without printed URLs, and with a `STAND_IN` for what only Markdown shows. */
  readonly layout: Layout;
  readonly addresses: Addresses;
  private readonly standIns: StandIns;
  private allGrids: Grid[] | null = null;
  private drawable: Map<Span, Grid> | null = null;
  private ordinals: Map<Span, number> | null = null;
  private languages: Languages | null = null;

  /** `roles` are recorded for the caller. */
  constructor(
    private readonly page: Page,
    readonly settings: TextSettings,
    roles = Role.None,
  ) {
    this.addresses = new Addresses(page.document, settings);
    const standIns = new StandIns(page, this.addresses, settings.images === 'alt');
    this.standIns = standIns;
    this.layout = layOut(
      page,
      { ...settings, links: 'text', lists: 'tight' },
      {
        roles: MARKDOWN_ROLES | roles,
        breaks: true,
        linesInCells: true,
        trailingSpaces: true,
        standIn: (image) => standIns.forImage(image),
        filler: (span) => standIns.forEmptySpan(span),
      },
    );
  }

  /**
   * A range of the layout renders on its own: what its edges cut is made whole, and a table repeats its header.
   * The text of a span that `shows` refuses stands as plain words.
   */
  write(range?: Range, shows?: (span: Span) => boolean): string {
    if (range !== undefined) this.addresses.rememberLinks();
    const references = this.settings.links === 'footnote' ? new References() : null;
    return new MarkdownWriter(this, references, range ?? WHOLE_LAYOUT, shows).write();
  }

  /** What is written after the words of a link or image. */
  destinationOf(span: Span): string {
    const { addresses, layout } = this;
    addresses.rememberLinks();
    return (span.is(Role.Link) ? addresses.ofLink(span, layout.text) : addresses.ofImage(span, layout.text)) ?? '';
  }

  /** Those of all data tables, whether or not Markdown can draw them. */
  get grids(): Grid[] {
    this.allGrids ??= gridsOf(this.layout, this.page);
    return this.allGrids;
  }

  gridOf(table: Span): Grid | undefined {
    this.drawable ??= drawableGrids(this.grids, this.layout);
    return this.drawable.get(table);
  }

  ordinalOf(item: Span): number | undefined {
    if (item.parent?.is(Role.List) && !item.parent.box.isOrdered) return undefined;
    this.ordinals ??= ordinalsOf(this.layout.spans);
    return this.ordinals.get(item);
  }

  labelOf(span: Span): string | undefined {
    return span.end === span.start + 1 ? this.standIns.labels?.get(span) : undefined;
  }

  languageOf(block: Element, code: Element | null): string {
    this.languages ??= new Languages();
    return this.languages.of(block, code);
  }
}
