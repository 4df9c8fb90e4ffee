// The kinds of page, and of region. Many class words mean the same thing. The trees learn from the rest of the page
// what each kind is worth: comments are clutter under an article, and all that there is in a thread.
import { once } from '../../core/text/memoize.js';
import type { PageHead } from '../metadata/head.js';
import { TAGS } from '../metadata/meta-tags.js';
import { hashOfName } from './words.js';

export enum NameKind {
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

export const CLUTTER_KINDS =
  NameKind.Comments | NameKind.Teasers | NameKind.Furniture | NameKind.Overlay | NameKind.Details | NameKind.Frame;

const WORDS: [NameKind, string][] = [
  [NameKind.Comments, 'comment comments commentlist disqus respond kommentar kommentare'],
  [
    NameKind.Teasers,
    'related relatedposts teaser teasers recommended recommendations similar popular trending latest recent excerpt upsell prev previous',
  ],
  [NameKind.Furniture, 'sidebar nav navigation menu toc pagination pager toolbar'],
  [NameKind.Overlay, 'cookie cookies consent modal popup popover dialog drawer tooltip dropdown offcanvas'],
  [
    NameKind.Details,
    'share sharing social newsletter subscribe signup author bio byline meta tags cta promo ad ads advert advertisement disclaimer disclosure reviews testimonial testimonials',
  ],
  [NameKind.Notes, 'footnote footnotes endnote endnotes admonition'],
  [NameKind.Frame, 'footer navbar breadcrumb breadcrumbs cookie-banner cookie-notice cookie-consent cookie-bar gdpr'],
  [
    NameKind.Body,
    'entry-content post-content article-content article-body post-body story-body article-text entry-text richtext wysiwyg prose markdown rte description',
  ],
];

const kindsByHash = /* @__PURE__ */ once(
  () => new Map(WORDS.flatMap(([kind, words]) => words.split(' ').map((word) => [hashOfName(word), kind] as const))),
);

/** Of the names from `start` up to `end`. */
export function kindsOf(names: readonly number[], start: number, end: number): NameKind {
  const byHash = kindsByHash();
  let kinds = NameKind.None;
  for (let at = start; at < end; at++) kinds |= byHash.get(names[at] as number) ?? NameKind.None;
  return kinds;
}

export enum PageType {
  Product,
  Unknown,
  Article,
  Thread,
}

const OPEN_GRAPH_TYPES = new Map([
  ['article', PageType.Article],
  ['product', PageType.Product],
]);
/** Many threads call themselves articles in Open Graph, which has no better word. Schema.org has these. */
const THREAD = /\b(?:DiscussionForumPosting|QAPage)\b/;
/** Most other threads say so in their address, or have the name of a forum in their title. */
const THREAD_URL = /[/.](?:forums?|bbs|threads?|topic|discussions?|questions|showthread|viewtopic)[/.]/i;
const THREAD_TITLE = /forums?$|论坛/i;

export function pageTypeOf({ title, url, data, tags }: PageHead): PageType {
  if (THREAD_TITLE.test(title ?? '') || THREAD_URL.test(url) || data.hasType(THREAD)) return PageType.Thread;
  return tags.first(TAGS.type, (type) => OPEN_GRAPH_TYPES.get(type) ?? null) ?? PageType.Unknown;
}
