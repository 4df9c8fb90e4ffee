// Writes WARC records, with strings as Latin-1.
import { gzipSync } from 'node:zlib';

export const bytes = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece, 'latin1')));
export const inMembers = (records) => bytes(...records.map((one) => gzipSync(one)));

export function record(type, block, headers = [], length = bytes(block).length) {
  const head = ['WARC/1.1', `WARC-Type: ${type}`, ...headers, `Content-Length: ${length}`];
  return bytes(head.join('\r\n'), '\r\n\r\n', block, '\r\n\r\n');
}

export function response(
  name,
  body,
  { status = 'HTTP/1.1 200 OK', type = 'text/html', http = [], warc = [], off = 0 } = {},
) {
  const block = bytes([status, ...(type ? [`Content-Type: ${type}`] : []), ...http].join('\r\n'), '\r\n\r\n', body);
  return record('response', block, [`WARC-Target-URI: https://example.com/${name}`, ...warc], block.length + off);
}

export function chunked(body, size = 11) {
  const chunks = [];
  for (let start = 0; start < body.length; start += size) {
    const chunk = body.subarray(start, start + size);
    chunks.push(`${chunk.length.toString(16)};x=y\r\n`, chunk, '\r\n');
  }
  return bytes(...chunks, '0\r\nExpires: 0\r\n\r\n');
}
