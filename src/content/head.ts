// What a page says about itself outside its text.
import { jsonLdSources } from '../metadata/json-ld.js';
import { type Document, titleOf } from '../parse/tree.js';
import { TextReader } from './words.js';

export enum PageType {
  Product,
  Unknown,
  Article,
  Thread,
}

/** Many threads call themselves articles in Open Graph, which has no better word. Schema.org has these. */
const THREAD = /"(?:DiscussionForumPosting|QAPage)"/;

function metaContent({ metadata }: Document, attribute: string, value: string): string | undefined {
  const meta = metadata.find(({ name, attributes }) => name === 'meta' && attributes.get(attribute) === value);
  return meta?.attributes.get('content');
}

export function typeOf(document: Document): PageType {
  if (jsonLdSources(document.metadata).some((source) => THREAD.test(source))) return PageType.Thread;
  const type = metaContent(document, 'property', 'og:type');
  return type === 'article' ? PageType.Article : type === 'product' ? PageType.Product : PageType.Unknown;
}

function wordsOf(text = ''): Set<number> {
  const reader = new TextReader();
  reader.read(text);
  reader.endWord();
  return new Set(reader.words);
}

/** The hashes of the first words of each. */
export function headWordsOf(document: Document): { title: Set<number>; description: Set<number> } {
  const description =
    metaContent(document, 'name', 'description') ?? metaContent(document, 'property', 'og:description');
  return { title: wordsOf(titleOf(document)), description: wordsOf(description) };
}
