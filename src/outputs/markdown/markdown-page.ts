import { layOut } from '../../core/layout/builder.js';
import type { Layout, Span } from '../../core/layout/layout.js';
import { ordinalsOf } from '../../core/layout/ordinals.js';
import type { Page } from '../../core/layout/walk.js';
import type { TextSettings } from '../../core/options/types.js';
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { remembered } from '../../core/text/memoize.js';
import type { Grid } from '../../page/tables/grid.js';
import { gridsOf, TABLE_ROLES } from '../../page/tables/grids.js';
import { Addresses } from './addresses.js';
import { languageOn } from './code.js';
import { labelOfEmpty, STAND_IN } from './stand-ins.js';
import { drawableGrids } from './tables.js';

export const CONTAINERS = Role.Quote | Role.List | Role.TermList;
export const BLOCKS =
  CONTAINERS | Role.ListItem | Role.Term | Role.Heading | Role.Preformatted | Role.Rule | Role.Table;
export const STYLES = Role.Emphasis | Role.Strong | Role.Struck | Role.Code;
export const MAY_BE_WHOLE =
  Role.Image | Role.Formula | Role.Preformatted | Role.Code | Role.Cell | Role.Link | Role.Checkbox | Role.ItemNumber;
const MARKDOWN_ROLES = BLOCKS | TABLE_ROLES | STYLES | MAY_BE_WHOLE;

/** What is needed to write any part of a page. */
export class MarkdownPage {
  /** The plain text but for its whitespace, without printed URLs, and with a `STAND_IN` for what only Markdown shows. */
  readonly layout: Layout;
  readonly addresses: Addresses;
  /** Those of all data tables, and by their tables those that Markdown can draw. */
  readonly grids: Grid[];
  readonly drawableGrids: Map<Span, Grid>;
  private ordinals: Map<Span, number> | null = null;
  /** The text to write for each span whose stand-in is not a picture's. */
  private readonly labels = new Map<Span, string>();
  /** One wrapper can hold any number of blocks of code. */
  private readonly languages = new Map<Element, string | undefined>();

  /** `roles` are recorded for the caller. */
  constructor(
    page: Page,
    readonly settings: TextSettings,
    roles = Role.None,
  ) {
    this.addresses = new Addresses(page, settings);
    this.layout = layOut(
      page,
      { ...settings, links: 'text', lists: 'tight' },
      {
        roles: MARKDOWN_ROLES | roles,
        breaks: true,
        linesInCells: true,
        trailingSpaces: true,
        standIn: (image) => (this.addresses.urlOfImage(image) === null ? '' : STAND_IN),
        filler: (span) => {
          const label = labelOfEmpty(span, page, settings.images === 'alt');
          if (label !== '') this.labels.set(span, label);
          return label && STAND_IN;
        },
      },
    );
    this.grids = gridsOf(this.layout, page);
    this.drawableGrids = drawableGrids(this.grids, this.layout);
  }

  /** Most pages have no numbered list, and are spared the search. */
  ordinalOf(item: Span): number | undefined {
    if (item.parent?.is(Role.List) && !item.parent.box.isOrdered) return undefined;
    this.ordinals ??= ordinalsOf(this.layout.spans);
    return this.ordinals.get(item);
  }

  labelOf(span: Span): string | undefined {
    return span.end === span.start + 1 ? this.labels.get(span) : undefined;
  }

  /** Highlighters put it on the code inside the block, on the block, or on one of two wrappers. */
  languageOf(block: Element, code: Element | null): string {
    for (const element of [code, block, block.parent, block.parent?.parent]) {
      const language = element && remembered(this.languages, element, languageOn);
      if (language) return language;
    }
    return '';
  }
}
