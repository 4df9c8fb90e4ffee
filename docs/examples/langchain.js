// Turns a page into LangChain.js documents, each within a number of tokens.
import { Document } from '@langchain/core/documents';
import { getEncoding } from 'js-tiktoken';
import { chunk } from 'plaintree';

const encoding = getEncoding('cl100k_base');
// With the two empty lists, a page that mentions <|endoftext|> is counted as text, and not refused.
const measure = (text) => encoding.encode(text, [], []).length;

export function documentsOf(html, url, { size = 256, overlap = 32 } = {}) {
  return chunk(html, { content: 'main', size, overlap, measure }).map(({ text, anchor, path, tableHeader }) => {
    const source = new URL(url);
    source.hash = anchor ?? '';
    return new Document({ pageContent: text, metadata: { source: source.href, path, tableHeader } });
  });
}
