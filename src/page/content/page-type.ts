// What kind of page its head says that it is.
import type { PageHead } from '../metadata/head.js';
import { TAGS } from '../metadata/meta-tags.js';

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
