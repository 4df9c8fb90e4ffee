// What a page says about itself outside its text.
import { jsonLdSources } from '../metadata/json-ld.js';
import { MetaTags, TAGS } from '../metadata/meta-tags.js';
import { type Document, titleOf } from '../parse/tree.js';
import { HashSet, hashesOfText } from './words.js';

export enum PageType {
  Product,
  Unknown,
  Article,
  Thread,
}

/** Many threads call themselves articles in Open Graph, which has no better word. Schema.org has these. */
const THREAD = /"(?:DiscussionForumPosting|QAPage)"/;
/** Most other threads say so in their address, or end their title with the name of a forum. */
const THREAD_URL = /[/.](?:forums?|bbs|threads?|topic|discussions?|questions|showthread|viewtopic)[/.]/i;
const THREAD_TITLE = /forums?\s*$|论坛/i;

export interface Head {
  type: PageType;
  // The hashes of the first words of each.
  title: HashSet;
  description: HashSet;
}

const OPEN_GRAPH_TYPES = new Map([
  ['article', PageType.Article],
  ['product', PageType.Product],
]);

export function headOf(document: Document): Head {
  const tags = new MetaTags(document.metadata);
  const title = titleOf(document) ?? '';
  const isThread =
    THREAD_TITLE.test(title) ||
    tags.has(TAGS.url, (url) => THREAD_URL.test(url)) ||
    jsonLdSources(document.metadata).some((source) => THREAD.test(source));
  const declared = tags.first(TAGS.type, (type) => OPEN_GRAPH_TYPES.get(type) ?? null);
  return {
    type: isThread ? PageType.Thread : (declared ?? PageType.Unknown),
    title: new HashSet(hashesOfText(title)),
    description: new HashSet(tags.first(TAGS.description, hashesOfText) ?? []),
  };
}
