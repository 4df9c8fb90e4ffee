import { layOut } from '../layout/builder.js';
import type { Layout, Range, Span } from '../layout/layout.js';
import { ordinalsOf } from '../layout/ordinals.js';
import { WHOLE_LAYOUT } from '../layout/replay.js';
import type { TextSettings } from '../options/types.js';
import { Role } from '../style/box.js';
import type { Page } from '../walk/walk.js';
import { Addresses } from './addresses.js';
import { Languages } from './code.js';
import { Destinations } from './destinations.js';
import { StandIns } from './stand-ins.js';
import { drawableGrids } from './tables.js';
import { MARKDOWN_ROLES, MarkdownWriter, type Source } from './writer.js';

export { STAND_IN } from './stand-ins.js';

/** The Markdown of a page, or of any part of it. What all parts share is worked out once. */
export class PageMarkdown {
  /** The plain text but for its whitespace, without printed URLs, and with a `STAND_IN` for what only Markdown shows. */
  readonly layout: Layout;
  private readonly source: Source;
  private readonly addresses: Addresses;

  /** `roles` are recorded for the caller. */
  constructor(page: Page, settings: TextSettings, roles = Role.None) {
    this.addresses = new Addresses(page.document, settings);
    const standIns = new StandIns(page, this.addresses, settings.images === 'alt');
    const layout = layOut(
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
    this.layout = layout;
    this.source = {
      layout,
      settings,
      labels: standIns.labels,
      grids: drawableGrids(layout, page),
      ordinals: ordinalsOf(layout.spans),
      languages: new Languages(),
    };
  }

  /**
   * A range of the layout renders on its own: what its edges cut is made whole, and a table repeats its header.
   * The text of a span that `shows` refuses stands as plain words.
   */
  write(range?: Range, shows?: (span: Span) => boolean): string {
    if (range !== undefined) this.addresses.rememberLinks();
    const destinations = new Destinations(this.addresses, this.source.settings.links === 'footnote');
    return new MarkdownWriter(this.source, destinations, range ?? WHOLE_LAYOUT, shows).write();
  }
}
