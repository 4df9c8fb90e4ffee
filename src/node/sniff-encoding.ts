import { isUtf8 } from 'node:buffer';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { tags } from '../helpers/tags/tags.js';

/** Many pages declare their charset later than the 1024 bytes that the standard asks for. */
export const SNIFFED_BYTES = 65_536;
const LONGEST_MARK = 6;
const LIKE_A_DECLARATION = /<meta[\s/][^<>]*charset(=["']?utf-8)?/i;
const XML_DECLARATION = /^<\?xml[^>]*>/;

function sniff(source: string, given = ''): string | null {
  const sniffer = new Sniffer({ maxBytes: SNIFFED_BYTES, transportLayerEncodingLabel: given });
  sniffer.write(Buffer.from(source, 'latin1'));
  return sniffer.resultType === ResultType.DEFAULT ? null : sniffer.encoding;
}

/** The parser picks the tags, since the sniffer would believe one that is only text in a script. */
function fromMeta(head: string, bytes: Buffer): string | null {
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
export function sniffEncoding(bytes: Buffer, given: string | undefined): string | null {
  const head = bytes.toString('latin1', 0, SNIFFED_BYTES);
  return (
    sniff(head.slice(0, LONGEST_MARK), given) ?? fromMeta(head, bytes) ?? sniff(XML_DECLARATION.exec(head)?.[0] ?? '')
  );
}
