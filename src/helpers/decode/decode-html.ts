import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { invalidInput, PlaintreeError } from '../../core/errors.js';
import { optionReader, type Rule } from '../../core/options/check.js';
import { refuseBinary } from './binary.js';
import { mediaTypeOf } from './content-type.js';
import { sniffEncoding } from './sniff-encoding.js';

/** The options of `decodeHtml`. */
export interface DecodeHtmlOptions {
  /** A charset label. Only a byte order mark outranks it. */
  encoding?: string | undefined;
  /** The value of a `Content-Type` header. Its charset outranks the page's own, and one that is not known is ignored. */
  contentType?: string | null | undefined;
}

export const ENCODING_RULE: Rule<string> = {
  fallback: '',
  expected: 'a charset label such as "utf-8" or "windows-1252"',
  accepts: (value) => typeof value === 'string' && (normalizeEncoding(value) ?? 'replacement') !== 'replacement',
};

const readOptions = optionReader<DecodeHtmlOptions>({
  encoding: ENCODING_RULE,
  contentType: {
    fallback: null,
    expected: 'a string or null',
    accepts: (value) => value === null || typeof value === 'string',
  },
});

/** The charset label that the options give, or an empty one. */
export function givenLabel(options: DecodeHtmlOptions | undefined): string {
  const { encoding, contentType } = readOptions(options);
  const { charset = '' } = mediaTypeOf(contentType ?? '');
  return encoding || (charset !== '' && ENCODING_RULE.accepts(charset) ? charset : '');
}

/** By the tag and not the class, since bytes may come from another realm, as they do under Jest. */
export function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return /^\[object (?:Uint8Array|ArrayBuffer)\]$/.test(Object.prototype.toString.call(value));
}

/** @internal For a stream that starts with these bytes. */
export function decoderFor(start: Uint8Array, given: string | undefined): InstanceType<typeof TextDecoder> {
  return new TextDecoder(sniffEncoding(start, given) ?? 'utf-8');
}

/** Damage becomes U+FFFD, as in a browser. Where nothing names the encoding, it more likely shows another one. */
export function decodeAs(bytes: Uint8Array, encoding: string | null): string {
  const label = encoding ?? 'UTF-8';
  try {
    return new TextDecoder(label, { fatal: encoding === null }).decode(bytes);
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_STRING_TOO_LONG') {
      throw new PlaintreeError(
        'INPUT_TOO_LONG',
        `${bytes.length} bytes are more than a string can hold. Split the input.`,
      );
    }
    throw new PlaintreeError(
      'ENCODING',
      `The bytes are not valid ${label}. Name their encoding, such as windows-1252, with the encoding option (--encoding).`,
    );
  }
}

/** Turns the bytes of an HTML file into a string, by its byte order mark, the given charset or its declaration. */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: DecodeHtmlOptions): string {
  const given = givenLabel(options);
  if (!isBytes(bytes)) {
    throw invalidInput('The input must be bytes: a Buffer, a Uint8Array or an ArrayBuffer.');
  }
  const buffer = ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
  const encoding = sniffEncoding(buffer, given);
  refuseBinary(buffer, encoding);
  return decodeAs(buffer, encoding);
}
