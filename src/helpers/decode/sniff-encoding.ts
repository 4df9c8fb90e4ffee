import { isomorphicDecode, isomorphicEncode, TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { tags } from '../tags/tags.js';
import { LIKE_A_DECLARATION, SNIFFED_BYTES } from './page-start.js';

const LONGEST_MARK = 6;
const XML_DECLARATION = /^<\?xml[^>]*>/;

function sniff(source: string, given = ''): string | null {
  const sniffer = new Sniffer({ maxBytes: SNIFFED_BYTES, transportLayerEncodingLabel: given });
  sniffer.write(isomorphicEncode(source));
  return sniffer.resultType === ResultType.DEFAULT ? null : sniffer.encoding;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The parser picks the tags, since the sniffer would believe one that is only text in a script. */
function fromMeta(head: string, bytes: Uint8Array): string | null {
  const first = LIKE_A_DECLARATION.exec(head);
  if (first === null) return null;
  // Where the bytes bear it out, it does not matter whether it is a tag.
  if (first[1] !== undefined && isUtf8(bytes)) return 'UTF-8';
  for (const { name, start, end } of tags(head)) {
    const encoding = name === 'meta' ? sniff(head.slice(start, end)) : null;
    if (encoding !== null) return encoding;
  }
  return null;
}

/**
 * The encoding that a mark, the caller or the page names, or null.
 * https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding
 */
export function sniffEncoding(bytes: Uint8Array, given: string | undefined): string | null {
  const head = isomorphicDecode(bytes.subarray(0, SNIFFED_BYTES));
  const certain = sniff(head.slice(0, LONGEST_MARK), given);
  return certain ?? fromMeta(head, bytes) ?? sniff(XML_DECLARATION.exec(head)?.[0] ?? '');
}
