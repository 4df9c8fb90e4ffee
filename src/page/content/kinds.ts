// The kinds of page, and of region. Many class words mean the same thing. The trees learn from the rest of the page
// what each kind is worth: comments are clutter under an article, and all that there is in a thread.
import type { Element } from '../../core/parse/tree.js';
import { once } from '../../core/text/memoize.js';
import { byName } from '../../core/text/name-table.js';
import type { PageHead } from '../metadata/head.js';
import { TAGS } from '../metadata/meta-tags.js';
import { hashOfName } from './words.js';

export enum Named {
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
  Figure = 256,
}

export const CLUTTER_KINDS =
  Named.Comments | Named.Teasers | Named.Furniture | Named.Overlay | Named.Details | Named.Frame;

const KINDS = byName({
  'comment comments commentlist disqus respond kommentar kommentare': Named.Comments,
  'related relatedposts teaser teasers recommended recommendations similar': Named.Teasers,
  'popular trending latest recent excerpt upsell prev previous': Named.Teasers,
  'sidebar nav navigation navigationbar topnav topbar menu toc pagination pager toolbar': Named.Furniture,
  'cookie cookies consent modal popup popover dialog drawer tooltip dropdown offcanvas': Named.Overlay,
  'share sharing social newsletter subscribe signup author bio byline meta tags': Named.Details,
  'cta promo ad ads advert advertisement disclaimer disclosure reviews testimonial testimonials': Named.Details,
  'figure caption': Named.Figure,
  'footnote footnotes endnote endnotes notes admonition': Named.Notes,
  'footer navbar breadcrumb breadcrumbs cookie-banner cookie-notice cookie-consent cookie-bar gdpr': Named.Frame,
  'entry-content post-content article-content article-body post-body story-body article-text entry-text': Named.Body,
  'richtext wysiwyg prose markdown rte description': Named.Body,
});

const kindsByHash = once(() => new Map(Array.from(KINDS, ([name, kind]) => [hashOfName(name), kind])));

/** Of the names from `start` up to `end`. */
export function kindsOf(names: readonly number[], start: number, end: number): Named {
  const byHash = kindsByHash();
  let kinds = Named.None;
  for (let at = start; at < end; at++) kinds |= byHash.get(names[at] as number) ?? Named.None;
  return kinds;
}

export enum PageType {
  Product,
  Unknown,
  Article,
  Thread,
  Manual,
}

const OPEN_GRAPH_TYPES = byName({ article: PageType.Article, product: PageType.Product });
export const ARTICLE = /(?:Article|BlogPosting)\b/;
/** Many threads call themselves articles in Open Graph, which has no better word. Schema.org has these. */
const THREAD = /\b(?:DiscussionForumPosting|QAPage)\b/;
/** Most other threads say so in their address, or have the name of a forum in their title. */
const THREAD_URL = /[/.](?:forums?|bbs|threads?|topic|discussions?|questions|showthread|viewtopic)[/.]/i;
const THREAD_TITLE = /forums?$|论坛/i;

/** Many of a forum's links lead to its members and its other threads. */
export const MEMBER_URL = /(?:^|[/.-])(?:u|users?|members?|memberlist|profiles?|space)[/.?-]/i;
const FORUM_URL = /(?:^|[/.-])(?:viewtopic|showthread|threads?|forums?)[/.?-]/i;
const LEAST_FORUM_LINKS = 0.12;
/** A generator of manuals links from one file to the next, as in `../setup.html`. Other sites start at their root. */
const FILE_LINK = /^[^/:?][^:?]*$/;
const SAMPLED_LINKS = 40;

export function pageTypeOf({ title, url, data, tags }: PageHead, links: readonly Element[]): PageType {
  if (THREAD_TITLE.test(title ?? '') || THREAD_URL.test(url) || data.hasType(THREAD)) return PageType.Thread;
  const step = Math.ceil(links.length / SAMPLED_LINKS);
  const hrefs = links
    .filter((_, index) => index % step === 0)
    .map(({ attributes }) => attributes.get('href') ?? '')
    .filter((href) => !href.startsWith('#'));
  const shareOf = (pattern: RegExp) => hrefs.filter((href) => pattern.test(href)).length / hrefs.length;
  const declared = tags.first(TAGS.type, (type) => OPEN_GRAPH_TYPES.get(type) ?? null);
  if (declared === null && shareOf(FILE_LINK) > 0.5) return PageType.Manual;
  const mayBeThread = declared !== PageType.Product && !data.hasType(ARTICLE);
  if (mayBeThread && shareOf(MEMBER_URL) + shareOf(FORUM_URL) > LEAST_FORUM_LINKS) return PageType.Thread;
  return declared ?? PageType.Unknown;
}
