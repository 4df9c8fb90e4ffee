// Unpacks gzip member by member (RFC 1952). A WARC file has a member for each record, so that damage costs one record.
// Node's own Gunzip cannot go on after damage, and drops the whole members that it has unpacked just before it.
import { crc32, createInflateRaw, type InflateRaw, inflateRawSync, type ZlibOptions } from 'node:zlib';
import { invalidInput, messageOf } from '../../core/errors.js';
import type { ByteReader } from './byte-reader.js';

export const GZIP_MARK = '\x1f\x8b\x08';

const HEADER_LENGTH = 10;
const TRAILER_LENGTH = 8;
const Flag = { headerChecksum: 2, extra: 4, name: 8, comment: 16 };
/** Each step is unpacked whole, and may grow a thousandfold. */
const STEP = 1 << 16;
/** A damaged member may run on into the next ones, so the search for those starts so many steps back. */
const STEPS_KEPT = 16;
/** The stream must never wait for its output to be read, since that happens after each step. */
const UNBOUNDED: ZlibOptions & { highWaterMark: number } = { chunkSize: STEP, highWaterMark: 2 ** 30 };
const MOST_AT_ONCE = 1 << 23;
const LONGEST_HEADER = 1 << 18;
const CUT_OFF = 'it is cut off';

/** What zlib returns with the option `info`, which its types leave out. */
type WithInfo = { buffer: Buffer; engine: InflateRaw };

export function startsMember(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, GZIP_MARK.length) === GZIP_MARK;
}

/** The length of the header that the bytes start with. It is more than they hold if they end inside it. */
function headerLength(bytes: Buffer): number {
  const flags = bytes[GZIP_MARK.length] ?? 0;
  let end = HEADER_LENGTH;
  if (flags & Flag.extra) end += 2 + (bytes.length < end + 2 ? 0 : bytes.readUInt16LE(end));
  for (const flag of [Flag.name, Flag.comment]) if (flags & flag) end = bytes.indexOf(0, end) + 1 || bytes.length + 1;
  return flags & Flag.headerChecksum ? end + 2 : end;
}

/** It takes at least a byte, also when it throws, so that the search for the next member moves on. */
async function takeHeader(reader: ByteReader): Promise<Buffer> {
  const isMember = GZIP_MARK.startsWith(await reader.peek(GZIP_MARK.length));
  while (isMember) {
    const length = headerLength(reader.ahead);
    if (length <= reader.ahead.length) return reader.take(length);
    if (length > LONGEST_HEADER || !(await reader.fill(length))) break;
  }
  reader.take(1);
  throw new Error(isMember ? CUT_OFF : 'other data follows it');
}

function inflateStep(inflate: InflateRaw, bytes: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    inflate.removeAllListeners('error').on('error', reject);
    inflate.write(bytes, (error) => (error ? reject(error) : resolve(inflate.read() ?? Buffer.alloc(0))));
  });
}

function checkTrailer(bytes: Buffer, checksum: number, length: number): void {
  if (bytes.readUInt32LE() !== checksum || bytes.readUInt32LE(4) !== length >>> 0)
    throw new Error('its checksum is wrong');
}

/** A member that lies whole in the bytes, with its length there. That is more than they hold if the trailer is cut off. */
export function unpackMember(bytes: Buffer, options: ZlibOptions): { data: Buffer; length: number } {
  if (!startsMember(bytes)) throw new Error('it is not gzip data');
  const start = headerLength(bytes);
  const { buffer, engine } = inflateRawSync(bytes.subarray(start), { ...options, info: true }) as unknown as WithInfo;
  const length = start + engine.bytesWritten + TRAILER_LENGTH;
  if (length <= bytes.length) checkTrailer(bytes.subarray(length - TRAILER_LENGTH), crc32(buffer), buffer.length);
  return { data: buffer, length };
}

/** Most members are sound and lie whole in what has been read. One call unpacks them at far less cost than a stream. */
function unpackAtOnce(reader: ByteReader): Buffer | null {
  try {
    const { data, length } = unpackMember(reader.ahead, { maxOutputLength: MOST_AT_ONCE });
    if (length > reader.ahead.length) return null;
    reader.take(length);
    return data;
  } catch {
    return null;
  }
}

/** The last piece is held back if the checksum is wrong, so a damaged member never looks whole. */
async function* unpackInSteps(reader: ByteReader): AsyncGenerator<Buffer> {
  const taken = [(await takeHeader(reader)).subarray(1)];
  const inflate = createInflateRaw(UNBOUNDED);
  let checksum = 0;
  let length = 0;
  try {
    while (await reader.fill(1)) {
      const step = reader.ahead.subarray(0, STEP);
      const before = inflate.bytesWritten;
      const piece = await inflateStep(inflate, step);
      const used = reader.take(inflate.bytesWritten - before);
      if (taken.push(used) > STEPS_KEPT) taken.shift();
      if (piece.length > 0) checksum = crc32(piece, checksum);
      length += piece.length;
      if (used.length === step.length) {
        yield piece;
        continue;
      }
      const hasTrailer = await reader.fill(TRAILER_LENGTH);
      if (hasTrailer) checkTrailer(reader.ahead, checksum, length);
      reader.take(TRAILER_LENGTH);
      yield piece;
      if (hasTrailer) return;
    }
    throw new Error(CUT_OFF);
  } catch (error) {
    reader.putBack(taken);
    throw error;
  } finally {
    inflate.destroy();
  }
}

/** The unpacked bytes, with an error in place of each damaged stretch. */
export async function* gunzip(reader: ByteReader): AsyncGenerator<Buffer | Error> {
  try {
    // Tapes and some archivers pad with zeros.
    while (await reader.skipAny([0])) {
      try {
        const whole = unpackAtOnce(reader);
        yield* whole === null ? unpackInSteps(reader) : [whole];
      } catch (error) {
        if ('syscall' in (error as Error)) throw error;
        yield invalidInput(`The gzip data is damaged: ${messageOf(error)}.`);
        if (!(await reader.skipTo(GZIP_MARK))) return;
      }
    }
  } finally {
    await reader.close();
  }
}
