// Class words that mean the same thing. The trees learn from the rest of the page what each kind is worth:
// comments are clutter under an article, and all that there is in a thread.
import { hashOfName } from './words.js';

export enum Kind {
  None = 0,
  Comments = 1,
  Teasers = 2,
  Furniture = 4,
  Overlay = 8,
  Details = 16,
  /** What no page is about. */
  Frame = 32,
  Body = 64,
  Notes = 128,
}

export const CLUTTER_KINDS = Kind.Comments | Kind.Teasers | Kind.Furniture | Kind.Overlay | Kind.Details | Kind.Frame;

const WORDS: [Kind, string][] = [
  [Kind.Comments, 'comment comments commentlist disqus respond kommentar kommentare'],
  [
    Kind.Teasers,
    'related relatedposts teaser teasers recommended recommendations similar popular trending latest recent excerpt upsell prev previous',
  ],
  [Kind.Furniture, 'sidebar nav navigation menu toc pagination pager toolbar'],
  [Kind.Overlay, 'cookie cookies consent modal popup popover dialog drawer tooltip dropdown offcanvas'],
  [
    Kind.Details,
    'share sharing social newsletter subscribe signup author bio byline meta tags cta promo ad ads advert advertisement disclaimer disclosure reviews testimonial testimonials',
  ],
  [Kind.Notes, 'footnote footnotes endnote endnotes admonition'],
  [Kind.Frame, 'footer navbar breadcrumb breadcrumbs cookie-banner cookie-notice cookie-consent cookie-bar gdpr'],
  [
    Kind.Body,
    'entry-content post-content article-content article-body post-body story-body article-text entry-text richtext wysiwyg prose markdown rte description',
  ],
];

const FILTER_BITS = 12;

/** `isTaken` spares nearly every name the slower look at `byHash`. */
function kindTables(): { isTaken: Uint8Array; byHash: Map<number, Kind> } {
  const tables = { isTaken: new Uint8Array(1 << FILTER_BITS), byHash: new Map<number, Kind>() };
  for (const [kind, words] of WORDS) {
    for (const word of words.split(' ')) {
      const hash = hashOfName(word);
      tables.isTaken[hash >> (30 - FILTER_BITS)] = 1;
      tables.byHash.set(hash, kind);
    }
  }
  return tables;
}

let tables: ReturnType<typeof kindTables> | undefined;

/** Of the names from `start` up to `end`. */
export function kindsOf(names: readonly number[], start: number, end: number): Kind {
  tables ??= kindTables();
  const { isTaken, byHash } = tables;
  let kinds = Kind.None;
  for (let at = start; at < end; at++) {
    const hash = names[at] as number;
    if (isTaken[hash >> (30 - FILTER_BITS)]) kinds |= byHash.get(hash) ?? Kind.None;
  }
  return kinds;
}
