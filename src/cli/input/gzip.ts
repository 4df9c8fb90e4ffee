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
const CUT_OFF = 'it is cut off';

async function takeExactly(reader: ByteReader, length: number): Promise<Buffer> {
  if (!(await reader.fill(length))) throw new Error(CUT_OFF);
  return reader.take(length);
}

/** Returns the extra field, which takes in the next members if its length is damaged. */
async function skipHeader(reader: ByteReader): Promise<Buffer> {
  if ((await reader.peek(GZIP_MARK.length)) !== GZIP_MARK) throw new Error('other data follows it');
  const flags = (await takeExactly(reader, HEADER_LENGTH))[GZIP_MARK.length] as number;
  const extra = await takeExactly(reader, flags & Flag.extra ? (await takeExactly(reader, 2)).readUInt16LE() : 0);
  for (const flag of [Flag.name, Flag.comment]) {
    if (flags & flag && (await reader.skipTo('\0'))) reader.take(1);
  }
  if (flags & Flag.headerChecksum) await reader.skip(2);
  return extra;
}

function inflateStep(inflate: InflateRaw, bytes: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    inflate.removeAllListeners('error').on('error', reject);
    inflate.write(bytes, (error) => (error ? reject(error) : resolve(inflate.read() ?? Buffer.alloc(0))));
  });
}

/** Most members are sound and lie whole in what has been read. One call unpacks them at far less cost than a stream. */
function unpackAtOnce(reader: ByteReader): Buffer | null {
  try {
    const options = { info: true, maxOutputLength: MOST_AT_ONCE };
    const { buffer, engine } = inflateRawSync(reader.ahead, options) as unknown as {
      buffer: Buffer;
      engine: InflateRaw;
    };
    const end = engine.bytesWritten + TRAILER_LENGTH;
    if (end > reader.ahead.length || reader.ahead.readUInt32LE(engine.bytesWritten) !== crc32(buffer)) return null;
    reader.take(end);
    return buffer;
  } catch {
    return null;
  }
}

/** The last piece comes only after the checksum has held, so a damaged member never looks whole. */
async function* unpackInSteps(reader: ByteReader, extra: Buffer): AsyncGenerator<Buffer> {
  const inflate = createInflateRaw(UNBOUNDED);
  const taken = extra.length > 0 ? [extra] : [];
  let checksum = 0;
  try {
    while (await reader.fill(1)) {
      const step = reader.ahead.subarray(0, STEP);
      const before = inflate.bytesWritten;
      const piece = await inflateStep(inflate, step);
      const used = reader.take(inflate.bytesWritten - before);
      if (taken.push(used) > STEPS_KEPT) taken.shift();
      if (piece.length > 0) checksum = crc32(piece, checksum);
      if (used.length === step.length) {
        yield piece;
        continue;
      }
      if (!(await reader.fill(TRAILER_LENGTH))) break;
      if (reader.ahead.readUInt32LE() !== checksum) throw new Error('its checksum is wrong');
      reader.take(TRAILER_LENGTH);
      yield piece;
      return;
    }
    throw new Error(CUT_OFF);
  } catch (error) {
    if (taken.length > 0) reader.putBack(taken);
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
        const extra = await skipHeader(reader);
        const whole = unpackAtOnce(reader);
        yield* whole === null ? unpackInSteps(reader, extra) : [whole];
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
