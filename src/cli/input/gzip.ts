// Unpacks gzip member by member (RFC 1952). A WARC file has a member for each record, so that damage costs one record.
// Node's own Gunzip cannot go on after damage, and drops the whole members that it has unpacked just before it.
import { crc32, createInflateRaw, type InflateRaw, inflateRawSync, type ZlibOptions } from 'node:zlib';
import { messageOf, PlaintreeError } from '../../core/errors.js';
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

export const CUT_OFF = 'it is cut off';
export const NO_TRAILER = 'it is cut off before its checksum';
export const OTHER_DATA = 'other data follows it';

/** What zlib returns with the option `info`, which its types leave out. */
type WithInfo = { buffer: Buffer; engine: InflateRaw };

export class GzipDamage extends PlaintreeError {
  constructor(readonly reason: string) {
    super('INVALID_INPUT', `The gzip data is damaged: ${reason}.`);
  }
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
  throw new Error(isMember ? CUT_OFF : OTHER_DATA);
}

function inflateStep(inflate: InflateRaw, bytes: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    inflate.removeAllListeners('error').on('error', reject);
    inflate.write(bytes, (error) => (error ? reject(error) : resolve(inflate.read() ?? Buffer.alloc(0))));
  });
}

/** Whether the packed data is complete, which shows only in that the stream takes no more. */
async function hasEnded(inflate: InflateRaw): Promise<boolean> {
  const before = inflate.bytesWritten;
  const piece = await inflateStep(inflate, Buffer.alloc(1)).catch(() => null);
  return piece !== null && inflate.bytesWritten === before;
}

function isTrailerOf(bytes: Buffer, checksum: number, length: number): boolean {
  return bytes.length >= TRAILER_LENGTH && bytes.readUInt32LE() === checksum && bytes.readUInt32LE(4) === length >>> 0;
}

/** Most members are sound and lie whole in what has been read. One call unpacks them at far less cost than a stream. */
function unpackAtOnce(reader: ByteReader): Buffer | null {
  try {
    const options = { info: true, maxOutputLength: MOST_AT_ONCE };
    const { buffer, engine } = inflateRawSync(reader.ahead, options) as unknown as WithInfo;
    if (!isTrailerOf(reader.ahead.subarray(engine.bytesWritten), crc32(buffer), buffer.length)) return null;
    reader.take(engine.bytesWritten + TRAILER_LENGTH);
    return buffer;
  } catch {
    return null;
  }
}

/** The last piece is held back if the checksum is wrong, so a damaged member never looks whole. */
async function* unpackInSteps(reader: ByteReader, header: Buffer): AsyncGenerator<Buffer> {
  const inflate = createInflateRaw(UNBOUNDED);
  const taken = [header.subarray(1)];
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
      if (hasTrailer && !isTrailerOf(reader.ahead, checksum, length)) throw new Error('its checksum is wrong');
      reader.take(TRAILER_LENGTH);
      yield piece;
      if (hasTrailer) return;
      throw new Error(NO_TRAILER);
    }
    throw new Error((await hasEnded(inflate)) ? NO_TRAILER : CUT_OFF);
  } catch (error) {
    reader.putBack(taken);
    throw error;
  } finally {
    inflate.destroy();
  }
}

/** The unpacked bytes, with an error in place of each damaged stretch. */
export async function* gunzip(reader: ByteReader): AsyncGenerator<Buffer | GzipDamage> {
  try {
    // Tapes and some archivers pad with zeros.
    while (await reader.skipAny([0])) {
      try {
        const header = await takeHeader(reader);
        const whole = unpackAtOnce(reader);
        yield* whole === null ? unpackInSteps(reader, header) : [whole];
      } catch (error) {
        if ('syscall' in (error as Error)) throw error;
        yield new GzipDamage(messageOf(error));
        if (!(await reader.skipTo(GZIP_MARK))) return;
      }
    }
  } finally {
    await reader.close();
  }
}
