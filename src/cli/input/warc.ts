// Finds the pages in a WARC file (ISO 28500). It holds one record at a time, and a bad record fails alone.
import { invalidInput, PlaintreeError } from '../../core/errors.js';
import { refuseBinary } from '../../helpers/decode/binary.js';
import { failedCapture, failedFile } from '../failures.js';
import { shownName } from '../file-names.js';
import type { Capture, CaptureTask, FileTask, Job, Outcome, Task } from '../job.js';
import { counted } from '../printable.js';
import type { ByteReader } from './byte-reader.js';
import { isAtRecord, mostInputBytes, tooLong, WARC_MARK } from './bytes.js';
import { codingsOf, endOfHead, type Fields, parseFields, parseResponse } from './http.js';

/** The standard asks for two line ends after a record. Some writers give fewer. */
const RECORD_END = /^(?:\r?\n\r?\n|[\r\n]*(?:WA|$))/;
const RECORD_END_LENGTH = 4;
const LINE_ENDS = [0x0d, 0x0a];
/** The most that is held of a head, or of a record that is no page. */
const MOST_HELD = 1 << 20;
const HTML_TYPE = /^(?:text\/html|application\/xhtml\+xml)\b/i;
const HTML_START = /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|body)/i;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;
/** The others of 200 and up have no body or a part of one, or are redirects and errors. */
const PAGE_STATUSES = [200, 201, 202, 203];

/** Why a response is not read, as the summary says it. */
type Reason = 'not HTML' | 'redirected' | 'failed or partial' | 'revisited';
/** A page with the fields that describe it, or else a reason, or null for what the crawler says about its own work. */
type Content = { fields: Fields; bodyStart: number } | Reason | null;

async function readHead(reader: ByteReader): Promise<Fields> {
  if (!(await isAtRecord(reader))) throw invalidInput('No record starts here, with a line such as "WARC/1.1".');
  reader.take(WARC_MARK.length);
  for (;;) {
    const end = endOfHead(reader.ahead);
    if (end !== -1) return parseFields(reader.take(end).toString());
    if (reader.ahead.length > MOST_HELD || !(await reader.fill(reader.ahead.length + 1)))
      throw invalidInput("The record's head is cut off.");
  }
}

function contentOf(head: Fields, start: Buffer): Content {
  const kind = head.get('warc-type')?.toLowerCase();
  if (kind === 'revisit') return 'revisited';
  if (kind === 'resource')
    return HTML_TYPE.test(head.get('content-type') ?? '') ? { fields: head, bodyStart: 0 } : null;
  if (kind !== 'response') return null;
  const response = parseResponse(start);
  if (response === null) return 'not HTML';
  const { status, fields, bodyStart } = response;
  if (!PAGE_STATUSES.includes(status)) return status >= 300 && status < 400 ? 'redirected' : 'failed or partial';
  const type = fields.get('content-type') || head.get('warc-identified-payload-type');
  const isHtml = type ? HTML_TYPE.test(type) : HTML_START.test(start.toString('latin1', bodyStart, bodyStart + 512));
  return isHtml ? response : 'not HTML';
}

/** Leaves a block that is wrong ahead, since a length that is too great takes in the next records. */
async function takeBlock(reader: ByteReader, length: number): Promise<Buffer> {
  await reader.fill(length + RECORD_END_LENGTH);
  const after = reader.ahead.toString('latin1', length, length + RECORD_END_LENGTH);
  if (reader.ahead.length < length || !RECORD_END.test(after))
    throw invalidInput('The record is cut off, or its Content-Length is wrong.');
  return reader.take(length);
}

async function skipBlock(reader: ByteReader, length: number): Promise<void> {
  const unheld = Math.max(length - MOST_HELD, 0);
  await reader.skip(unheld);
  await takeBlock(reader, length - unheld);
}

/** Notes in `capture` what it learns, so that a failure can name the page. */
async function readRecord(reader: ByteReader, capture: Capture, job: Job): Promise<CaptureTask | Reason | null> {
  const head = await readHead(reader);
  // The grammar of WARC 1.0 has it between angle brackets.
  capture.url = head.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1');
  const length = Number(head.get('content-length')?.match(/^\d+$/)?.[0]);
  if (!Number.isSafeInteger(length)) throw invalidInput('The record has no valid Content-Length.');
  await reader.fill(Math.min(length, MOST_HELD));
  const content = contentOf(head, reader.ahead.subarray(0, Math.min(length, MOST_HELD)));
  if (content === null || typeof content === 'string') return skipBlock(reader, length).then(() => content);

  const { fields, bodyStart } = content;
  capture.kept = Object.fromEntries(
    job.keep
      .map((name) => [name, head.get(name.toLowerCase()) ?? fields.get(name.toLowerCase())])
      .filter(([, value]) => value !== undefined),
  );
  if (length - bodyStart > Math.max(mostInputBytes(job), MOST_HELD)) {
    await skipBlock(reader, length);
    throw tooLong(job);
  }
  return {
    kind: 'capture',
    ...capture,
    // A copy, since a view would take all that was read ahead to the worker.
    bytes: new Uint8Array((await takeBlock(reader, length)).subarray(bodyStart)),
    codings: codingsOf(fields),
    charset: CHARSET.exec(fields.get('content-type') ?? '')?.[1],
    isTruncated: head.has('warc-truncated') || head.has('warc-segment-number'),
  };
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

/** Each page, reason and failure. It throws where no record follows the damage, since any part may be missing. */
async function* readRecords(reader: ByteReader, task: FileTask, job: Job): AsyncGenerator<Task | Reason> {
  for (let record = 1; ; record++) {
    const capture: Capture = { file: task.file, target: task.target, record };
    try {
      if (!(await reader.skipAny(LINE_ENDS))) return;
      if (record === 1 && !(await isAtRecord(reader))) refuseBinary(reader.ahead, null);
      const found = await readRecord(reader, capture, job);
      if (found !== null) yield found;
    } catch (error) {
      if (!(error instanceof PlaintreeError)) throw error;
      if (error.code !== 'INPUT_TOO_LONG' && !(await skipToRecord(reader)))
        throw invalidInput(`Nothing can be read from record ${record} on. ${error.message}`);
      yield { kind: 'settled', outcome: failedCapture(capture, error, job) };
    }
  }
}

function summary(pages: number, truncated: number, passedOver: Map<Reason, number>): string {
  const cut = truncated > 0 ? ` (${truncated} cut short by the crawler)` : '';
  const others = Array.from(passedOver, ([reason, count]) => `${count} ${reason}`).join(', ');
  return `found ${counted(pages, 'HTML page')}${cut}${others && `; passed over ${others}`}`;
}

/** A task for each page and each bad record, and a last one that ends the file's output. */
export async function* readWarc(reader: ByteReader, task: FileTask, job: Job): AsyncGenerator<Task> {
  const { file, target } = task;
  const passedOver = new Map<Reason, number>();
  let pages = 0;
  let truncated = 0;
  let end: Outcome = { output: '', isSummary: true };
  try {
    for await (const found of readRecords(reader, task, job)) {
      if (typeof found === 'string') {
        passedOver.set(found, (passedOver.get(found) ?? 0) + 1);
        continue;
      }
      if (found.kind === 'capture') pages++;
      if (found.kind === 'capture' && found.isTruncated) truncated++;
      yield found;
    }
  } catch (error) {
    end = failedFile({ file }, error, job);
  }
  if (truncated > 0 || passedOver.size > 0 || (pages === 0 && end.isSummary))
    end.note = `${shownName(file)}: ${summary(pages, truncated, passedOver)}`;
  yield { kind: 'settled', outcome: { ...end, saveAs: target && { file, target } } };
}
