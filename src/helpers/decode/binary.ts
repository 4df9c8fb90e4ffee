// Files that are not text. They are refused by name, because reading them would print garbage and succeed.
import { isomorphicDecode } from '@exodus/bytes/encoding.js';
import { invalidInput, PlaintreeError } from '../../core/errors.js';
import { STARTS_WITH_MARKUP } from './page-start.js';

const SIGNATURES = Object.entries({
  'gzip data': '\x1f\x8b\x08',
  'a zip archive, such as a .docx or .epub file': 'PK\x03\x04',
  'an Office file, such as a .doc or .msg file': '\xd0\xcf\x11\xe0',
  'Zstandard data': '\x28\xb5\x2f\xfd',
  'Zstandard data with a dictionary': '\x5d\x2a\x4d\x18',
  'Zstandard data in several frames': '\x50\x2a\x4d\x18',
  'xz data': '\xfd7zXZ',
  'a PDF file': '%PDF-',
  'a PNG image': '\x89PNG',
  'a JPEG image': '\xff\xd8\xff',
  'a Safari web archive or another property list': 'bplist00',
  'a WARC 1.0 file': 'WARC/1.0\r\n',
  'a WARC 1.1 file': 'WARC/1.1\r\n',
  'an ARC file': 'filedesc://',
});
const SAMPLE_LENGTH = 1024;
// biome-ignore lint/suspicious/noControlCharactersInRegex: https://mimesniff.spec.whatwg.org/#binary-data-byte
const BINARY_BYTES = /[\0-\x08\x0b\x0e-\x1a\x1c-\x1f]/g;
/** Compressed data has one in ten. Text has a stray one at most. */
const MOST_BINARY_SHARE = 0.04;
const MOST_STRAY_BYTES = 2;

export function refuseBinary(bytes: Uint8Array, encoding: string | null): void {
  const sample = isomorphicDecode(bytes.subarray(0, SAMPLE_LENGTH));
  const format = SIGNATURES.find(([, signature]) => sample.startsWith(signature))?.[0];
  if (format !== undefined) {
    throw invalidInput(`The input is ${format}, not HTML. Unpack or convert it first.`);
  }
  if (encoding?.startsWith('UTF-16') || STARTS_WITH_MARKUP.test(sample)) return;
  if ((sample.match(BINARY_BYTES)?.length ?? 0) > Math.max(MOST_STRAY_BYTES, MOST_BINARY_SHARE * sample.length)) {
    throw new PlaintreeError(
      'ENCODING',
      'The input is binary data, or UTF-16 without a byte order mark. For UTF-16, name utf-16le or utf-16be with the encoding option (--encoding).',
    );
  }
}
