// What a page says about itself outside its text.

import { type Document, titleOf } from '../../core/parse/tree.js';
import { jsonLdSources } from '../metadata/json-ld.js';
import { MetaTags, TAGS } from '../metadata/meta-tags.js';
import { HashSet, hashesOfText } from './words.js';

export enum PageType {
  Product,
  Unknown,
  Article,
  Thread,
}

export interface Head {
  type: PageType;
  /** Whether its JSON-LD has an article. */
  hasArticle: boolean;
  /** That of its own address. An article's is long, and those of a home page or a listing are short. */
  pathLength: number;
  // The hashes of the first words of each.
  title: HashSet;
  description: HashSet;
}

const OPEN_GRAPH_TYPES = new Map([
  ['article', PageType.Article],
  ['product', PageType.Product],
]);
const ARTICLE = /(?:Article|BlogPosting)"/;
/** Many threads call themselves articles in Open Graph, which has no better word. Schema.org has these. */
const THREAD = /"(?:DiscussionForumPosting|QAPage)"/;
/** Most other threads say so in their address, or have the name of a forum in their title. */
const THREAD_URL = /[/.](?:forums?|bbs|threads?|topic|discussions?|questions|showthread|viewtopic)[/.]/i;
const THREAD_TITLE = /forums?$|论坛/i;
const ORIGIN = /^[^/]*\/\/[^/]*/;

export function headOf(document: Document): Head {
  const tags = new MetaTags(document.metadata);
  const sources = jsonLdSources(document.metadata);
  const title = titleOf(document)?.trim() ?? '';
  const url = tags.canonical ?? tags.first(TAGS.url, String);
  const isThread =
    THREAD_TITLE.test(title) || THREAD_URL.test(url ?? '') || sources.some((source) => THREAD.test(source));
  const declared = tags.first(TAGS.type, (type) => OPEN_GRAPH_TYPES.get(type) ?? null);
  return {
    type: isThread ? PageType.Thread : (declared ?? PageType.Unknown),
    hasArticle: sources.some((source) => ARTICLE.test(source)),
    pathLength: url?.replace(ORIGIN, '').length ?? -1,
    title: new HashSet(hashesOfText(title)),
    description: new HashSet(tags.first(TAGS.description, hashesOfText) ?? []),
  };
}
