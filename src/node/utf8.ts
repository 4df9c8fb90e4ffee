// Node's own way to read UTF-8. It is three times as fast as a TextDecoder, and needs none of the decoders loaded.
import { isUtf8, transcode } from 'node:buffer';
import { SNIFFED_BYTES, startsAsUtf8Page } from '../helpers/decode/page-start.js';

/** Below this, a call of `transcode` costs more than it saves. */
const LEAST_TRANSCODED_BYTES = 1 << 10;
/** Above this, the copy that `transcode` makes is not worth its memory. */
const MOST_TRANSCODED_BYTES = 1 << 22;

/** The same bytes as a Buffer, which they stop being on the way to a worker. */
export function asBuffer(bytes: Uint8Array | ArrayBuffer): Buffer {
  return ArrayBuffer.isView(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) : Buffer.from(bytes);
}

/** Null for bytes that are not valid, or too many. */
export function quickUtf8(bytes: Uint8Array): string | null {
  if (bytes.length > MOST_TRANSCODED_BYTES || !isUtf8(bytes)) return null;
  const text =
    bytes.length < LEAST_TRANSCODED_BYTES
      ? asBuffer(bytes).toString()
      : transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

/** What `decodeHtml` gives for an ordinary page in UTF-8, and null for all else. */
export function quickPage(bytes: Buffer): string | null {
  return startsAsUtf8Page(bytes.toString('latin1', 0, SNIFFED_BYTES)) ? quickUtf8(bytes) : null;
}
