import { types } from 'node:util';
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { PlaintreeError } from '../errors.js';
import { optionReader, type Rule } from '../options/check.js';

/** The options of `decodeHtml`. */
export interface DecodeHtmlOptions {
  /** A charset label, say from an HTTP header. Only a byte order mark outranks it. */
  encoding?: string | undefined;
}

export const ENCODING_RULE: Rule<string> = {
  fallback: '',
  expected: 'a charset label such as "utf-8" or "windows-1252"',
  accepts: (value) => typeof value === 'string' && (normalizeEncoding(value) ?? 'replacement') !== 'replacement',
};

export const readDecodeHtmlOptions = optionReader<DecodeHtmlOptions>({ encoding: ENCODING_RULE });

/** Many pages declare their charset later than the 1024 bytes that the standard asks for. */
export const SNIFFED_BYTES = 65_536;
const SNIFFING_STEP = 256;

/** https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding */
export function sniffEncoding(bytes: Uint8Array, given: string | undefined): string {
  const named = given ? { transportLayerEncodingLabel: given } : {};
  const sniffer = new Sniffer({ maxBytes: SNIFFED_BYTES, defaultEncoding: 'utf-8', ...named });
  // Left to itself it reads on after it has its answer, which takes longer than converting the page.
  for (let start = 0; start < Math.min(bytes.length, SNIFFED_BYTES); start += SNIFFING_STEP) {
    sniffer.write(bytes.subarray(start, start + SNIFFING_STEP));
    if (sniffer.resultType <= ResultType.META_TAG) break;
  }
  return sniffer.encoding;
}

export function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return types.isUint8Array(value) || types.isArrayBuffer(value);
}

/** Turns the bytes of an HTML file into a string, by its byte order mark, the given charset or its declaration. */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: DecodeHtmlOptions): string {
  const given = readDecodeHtmlOptions(options).encoding;
  if (!isBytes(bytes)) {
    throw new PlaintreeError('INVALID_INPUT', 'The input must be bytes: a Buffer, a Uint8Array or an ArrayBuffer.');
  }
  const view = types.isUint8Array(bytes) ? bytes : new Uint8Array(bytes);
  const encoding = sniffEncoding(view, given);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'UTF-8' && given === '' }).decode(view);
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_STRING_TOO_LONG') {
      throw new PlaintreeError(
        'INPUT_TOO_LONG',
        `${view.length} bytes are more than a string can hold. Split the input.`,
      );
    }
    throw new PlaintreeError(
      'ENCODING',
      `The bytes are not valid ${encoding}. Name their encoding, such as windows-1252, with the encoding option (--encoding).`,
    );
  }
}
