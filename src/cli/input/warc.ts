// Finds the pages in a WARC file (ISO 28500). It holds one record at a time, and a bad record fails alone.
import { invalidInput, PlaintreeError } from '../../core/errors.js';
import { refuseBinary } from '../../helpers/decode/binary.js';
import { mediaTypeOf } from '../../helpers/decode/content-type.js';
import { shownName } from '../file-names.js';
import type { CaptureTask, Job, Origin, Outcome, Task } from '../job.js';
import { counted, failedPage } from '../printable.js';
import type { ByteReader } from './byte-reader.js';
import { isAtRecord, mostInputBytes, tooLong, WARC_MARK } from './bytes.js';
import { codingsOf, contentLength, endOfHead, type Fields, parseFields, parseResponse, unpackBody } from './http.js';

/** The standard asks for two line ends after a record. Some writers give fewer. */
const RECORD_END = /^(?:\r?\n\r?\n|[\r\n]*(?:WA|$))/;
/** A length that is too great may end at a blank line of a later record, so a record must follow. */
const END_IN_DOUBT = /^(?:\r\n\r\n|\n\n)[\r\n]*(?:WA|$)/;
const RECORD_END_LENGTH = 4;
const LINE_ENDS = [0x0d, 0x0a];
const INNER_RECORD = 'WARC/1.';
/** A head that was cut off runs on into the next record's, and so has a field twice that must come once. */
const TWO_HEADS = /^(WARC-(?:Type|Record-ID|Date|Target-URI)):.*^\1:/ims;
/** The most that is held of a head, or of a record that is no page. */
const MOST_HELD = 1 << 20;
/** The same for one that has records inside it, which it has taken in if its length proves wrong. */
const MOST_HELD_IN_DOUBT = 1 << 26;
const HTML_TYPES = ['text/html', 'application/xhtml+xml'];
/** A response of these types is known by its start (MIME Sniffing Standard, 7.1). */
const UNKNOWN_TYPES = ['', 'unknown/unknown', 'application/unknown'];
const HTML_START =
  /^\s*<(?:!--|(?:!doctype html|html|head|script|iframe|h1|div|font|table|a|style|title|b|body|br|p)[\s>])/i;
const HTML_START_LENGTH = 1445;
/** The others of 200 and up have no body or a part of one, or are redirects and errors. */
const PAGE_STATUSES = [200, 201, 202, 203];

/** Why a response is not read, as the summary says it. */
type Reason = 'not HTML' | 'redirected' | 'failed or partial' | 'revisited';
/** `hidesRecords` is set once what may be other records has been passed over as part of this one. */
type Capture = Origin & { hidesRecords?: boolean };
/** How a page was sent. */
interface Sending extends Pick<CaptureTask, 'codings' | 'charset' | 'isTruncated'> {
  fields: Fields;
  bodyStart: number;
}

async function readHead(reader: ByteReader): Promise<Fields> {
  if (!(await isAtRecord(reader))) throw invalidInput('No record starts here, with a line such as "WARC/1.1".');
  reader.take(WARC_MARK.length);
  let end = endOfHead(reader.ahead);
  while (end === -1 && reader.ahead.length <= MOST_HELD && (await reader.fill(reader.ahead.length + 1)))
    end = endOfHead(reader.ahead);
  if (end === -1 || TWO_HEADS.test(reader.ahead.toString('latin1', 0, end)))
    throw invalidInput("The record's head is cut off.");
  return parseFields(reader.take(end).toString());
}

/** A body that cannot be unpacked counts as a page, so that its failure is reported. */
async function startsAsHtml(bytes: Buffer, codings: string[], job: Job): Promise<boolean> {
  const start = await unpackBody({ bytes, codings, isTruncated: true }, job).catch(() => null);
  return start === null || HTML_START.test(start.bytes.toString('utf8', 0, HTML_START_LENGTH));
}

/** Null for what the crawler says about its own work. `start` is the first part of the record's block. */
async function contentOf(head: Fields, start: Buffer, job: Job): Promise<Sending | Reason | null> {
  const kind = head.get('warc-type')?.toLowerCase();
  if (kind === undefined) throw invalidInput('The record has no WARC-Type.');
  if (kind === 'revisit') return 'revisited';
  const isMarked = head.has('warc-truncated') || head.has('warc-segment-number');
  if (kind !== 'response' && kind !== 'resource') return null;
  // A resource is a body alone, which the record's own head describes.
  const response =
    kind === 'response' ? parseResponse(start) : { status: 200, fields: head, bodyStart: 0, isWhole: true };
  if (response === null) return 'not HTML';
  const { status, fields, bodyStart, isWhole } = response;
  if (!PAGE_STATUSES.includes(status)) return status >= 300 && status < 400 ? 'redirected' : 'failed or partial';
  const codings = codingsOf(fields);
  const type = fields.get('content-type') || head.get('warc-identified-payload-type');
  const { essence, charset } = mediaTypeOf(type ?? '');
  const isHtml = UNKNOWN_TYPES.includes(essence)
    ? await startsAsHtml(start.subarray(bodyStart), codings, job)
    : HTML_TYPES.includes(essence);
  if (!isHtml) return kind === 'response' ? 'not HTML' : null;
  // A packed or chunked body shows by itself where it ends, and a recorder that unpacks it may keep the old length.
  const isShort = codings.length === 0 && contentLength(head) - bodyStart < contentLength(fields);
  return { fields, bodyStart, codings, charset, isTruncated: isMarked || isShort || !isWhole };
}

/** Leaves a block that is wrong ahead, since a length that is too great takes in the next records. */
async function takeBlock(reader: ByteReader, length: number, hidesRecords = false): Promise<Buffer> {
  await reader.fill(length + RECORD_END_LENGTH);
  const isInDoubt = hidesRecords || reader.ahead.subarray(0, length).includes(INNER_RECORD);
  const end = length + (isInDoubt ? 2 : 1) * RECORD_END_LENGTH;
  await reader.fill(end);
  const after = reader.ahead.toString('latin1', length, end);
  if (reader.ahead.length < length || !(isInDoubt ? END_IN_DOUBT : RECORD_END).test(after))
    throw invalidInput('The record is cut off, or its Content-Length is wrong.');
  return reader.take(length);
}

/** Passes over a block without holding it, except from where it seems to have taken in other records. */
async function skipBlock(reader: ByteReader, length: number, capture: Capture): Promise<void> {
  let left = length;
  while (left > MOST_HELD && (await reader.fill(MOST_HELD))) {
    const isInDoubt = reader.ahead.subarray(0, MOST_HELD).includes(INNER_RECORD);
    if (isInDoubt && (left <= MOST_HELD_IN_DOUBT || !(await reader.fill(MOST_HELD_IN_DOUBT)))) break;
    capture.hidesRecords ||= isInDoubt;
    left -= reader.take((isInDoubt ? MOST_HELD_IN_DOUBT : MOST_HELD) - INNER_RECORD.length).length;
  }
  await takeBlock(reader, left, capture.hidesRecords);
}

async function readRecord(reader: ByteReader, capture: Capture, job: Job): Promise<Task | Reason | 'end' | null> {
  if (!(await reader.skipAny(LINE_ENDS)) && capture.record !== 1) return 'end';
  if (capture.record === 1 && !(await isAtRecord(reader))) refuseBinary(reader.ahead, null);
  const head = await readHead(reader);
  // The grammar of WARC 1.0 has it between angle brackets.
  capture.url = head.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1');
  const length = contentLength(head);
  if (Number.isNaN(length)) throw invalidInput('The record has no valid Content-Length.');
  await reader.fill(Math.min(length, MOST_HELD));
  const content = await contentOf(head, reader.ahead.subarray(0, Math.min(length, MOST_HELD)), job);
  if (content === null || typeof content === 'string') return skipBlock(reader, length, capture).then(() => content);

  const { fields, bodyStart, ...sending } = content;
  const kept = job.keep.map((name) => [name, head.get(name.toLowerCase()) ?? fields.get(name.toLowerCase())]);
  capture.kept = Object.fromEntries(kept.filter(([, value]) => value !== undefined));
  if (length - bodyStart > Math.max(mostInputBytes(job), MOST_HELD)) {
    await skipBlock(reader, length, capture);
    return { kind: 'settled', outcome: failedPage(capture, tooLong(job), job) };
  }
  // A copy, since a view would take all that was read ahead to the worker.
  const bytes = new Uint8Array((await takeBlock(reader, length)).subarray(bodyStart));
  return { kind: 'capture', ...capture, ...sending, bytes };
}

/** False if no record follows. Further damage on the way belongs to the failure that led here. */
async function skipToRecord(reader: ByteReader): Promise<boolean> {
  for (;;) {
    try {
      if (!(await reader.skipTo(WARC_MARK))) return false;
      if (await isAtRecord(reader)) return true;
      reader.take(WARC_MARK.length);
    } catch (error) {
      if (!(error instanceof PlaintreeError)) throw error;
    }
  }
}

/** Moves on past a bad record. It throws where no record follows, since any part of the file may be missing. */
async function recover(reader: ByteReader, capture: Capture, error: unknown, job: Job): Promise<Task> {
  if (!(error instanceof PlaintreeError)) throw error;
  if (!(await skipToRecord(reader)))
    throw invalidInput(`Nothing can be read from record ${capture.record} on. ${error.message}`);
  if (capture.hidesRecords) error.message += ' It has taken in other records, which are lost.';
  const outcome = { ...failedPage(capture, error, job), isBadRecord: !capture.hidesRecords, isDamage: true };
  return { kind: 'settled', outcome };
}

/** A task for each page and each bad record, and a last one that ends the file's output. */
export async function* readWarc(reader: ByteReader, file: string, job: Job): AsyncGenerator<Task> {
  const passedOver = new Map<Reason, number>();
  let pages = 0;
  let end: Outcome = { output: '', file, isSummary: true };
  try {
    for (let record = 1; ; record++) {
      const capture: Capture = { file, record };
      const found = await readRecord(reader, capture, job).catch((error) => recover(reader, capture, error, job));
      if (found === 'end') break;
      if (typeof found === 'string') passedOver.set(found, (passedOver.get(found) ?? 0) + 1);
      else if (found !== null) {
        if (found.kind === 'capture') pages++;
        yield found;
      }
    }
  } catch (error) {
    end = { ...failedPage({ file }, error, job), isDamage: true };
  }
  const others = Array.from(passedOver, ([reason, count]) => `${count} ${reason}`).join(', ');
  if (others !== '' || (pages === 0 && end.isSummary))
    end.note = `${shownName(file)}: found ${counted(pages, 'HTML page')}${others && `; passed over ${others}`}`;
  yield { kind: 'settled', outcome: end };
}
