// The text of a MIME part. Mail has more charsets than the web, and its labels are more often wrong.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding.js';
import iconv from 'iconv-lite';
import { PlaintreeError } from '../../core/errors.js';
import { decodeAs } from '../../helpers/decode/decode-html.js';
import { sniffEncoding } from '../../helpers/decode/sniff-encoding.js';
import type { MimePart } from './parts.js';

/** iconv-lite knows these names too. */
const NO_CHARSET = /^(?:base64|hex|binary)$/i;
const TO_JAPANESE = '\x1b$B';
/** Encoders that work piece by piece leave one escape directly before another, which the web's decoder refuses. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escapes of ISO 2022
const NEEDLESS_ESCAPE = /\x1b[($][@BIJ](?=\x1b)/g;

function unreadable(cause: string): PlaintreeError {
  return new PlaintreeError('ENCODING', `A part of the message ${cause}. Name its encoding with --encoding.`);
}

function decodeWebEncoding(bytes: Buffer, encoding: string): string {
  if (encoding !== 'iso-2022-jp') return decodeAs(bytes, encoding);
  return decodeAs(Buffer.from(bytes.toString('latin1').replace(NEEDLESS_ESCAPE, ''), 'latin1'), encoding);
}

/** Null for a label that is not known. */
function decodeLabelled(bytes: Buffer, label: string): string | null {
  const encoding = normalizeEncoding(label);
  if (encoding === 'replacement') throw unreadable(`has the charset ${label}, which is not read`);
  // US-ASCII and Latin-1 are what senders write when they do not know, and real Latin-1 is hardly ever valid UTF-8.
  if (encoding === 'windows-1252' && isUtf8(bytes)) return decodeUnlabelled(bytes);
  if (encoding !== null) return decodeWebEncoding(bytes, encoding);
  return iconv.encodingExists(label) && !NO_CHARSET.test(label) ? iconv.decode(bytes, label) : null;
}

function decodeUnlabelled(bytes: Buffer): string {
  return decodeWebEncoding(bytes, bytes.includes(TO_JAPANESE) ? 'iso-2022-jp' : 'utf-8');
}

/** A stray damaged byte is read as a browser reads it. Where most of what is not ASCII fails, the label is wrong. */
function isMostlyReplaced(text: string): boolean {
  if (!text.includes('\ufffd')) return false;
  const beyondAscii = text.replace(/[\0-\x7f]+/g, '');
  return 2 * beyondAscii.replaceAll('\ufffd', '').length < beyondAscii.length;
}

/** `given` is the user's label, which only a byte order mark outranks. */
export async function decodePart(part: MimePart, given: string | undefined): Promise<string> {
  const bytes = await part.content();
  const declared = part.node.charset || '';
  const certain = (/^utf-?32/i.test(declared) ? null : getBOMEncoding(bytes)) ?? normalizeEncoding(given ?? '');
  if (certain !== null) return decodeWebEncoding(bytes, certain);
  const isVague = /^(?:(?:us-)?ascii)?$/i.test(declared);
  const label = (part.type !== 'text/plain' && isVague && sniffEncoding(bytes, undefined)) || declared;
  const text = decodeLabelled(bytes, label);
  if (text === null) {
    if (isUtf8(bytes)) return decodeUnlabelled(bytes);
    throw unreadable(label === '' ? 'names no charset, and is not valid UTF-8' : `has the unknown charset ${label}`);
  }
  if (isMostlyReplaced(text) && !bytes.includes('\ufffd')) throw unreadable(`is not valid in its charset, ${label}`);
  return text;
}
