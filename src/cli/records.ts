// Answers one line of JSON Lines.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { messageOf, PlaintreeError } from '../errors.js';
import { commandOf } from './commands.js';
import { NOT_JSON_LINES } from './input/lines.js';
import { optionsAt } from './input/read-input.js';
import { sourceOfId } from './input/record-id.js';
import type { Job, Outcome, RecordTask } from './job.js';
import { jsonLine, printableJson } from './printable.js';

function invalidRecord(message: string): PlaintreeError {
  return new PlaintreeError('INVALID_INPUT', message);
}

/** As with pages, naming the encoding accepts damaged bytes. */
function decodeLine({ bytes, encoding }: RecordTask, job: Job): string {
  if (bytes === null) {
    throw new PlaintreeError(
      'INPUT_TOO_LONG',
      'The line is too long. Split the document, or raise --max-input-length.',
    );
  }
  try {
    return new TextDecoder(encoding, { fatal: job.encoding === undefined }).decode(bytes);
  } catch {
    const name = encoding.toUpperCase();
    throw new PlaintreeError('ENCODING', `The line is not valid ${name}. Name the encoding with --encoding.`);
  }
}

function parseRecord(line: string): Record<string, unknown> {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch (error) {
    throw invalidRecord(
      `Not JSON: ${messageOf(error)}. Each line must hold one whole record, and end with a line feed.`,
    );
  }
  if (Array.isArray(record)) throw invalidRecord(`The line is ${NOT_JSON_LINES}`);
  return Object(record);
}

function answer(id: string, fields: object): string {
  return `{"id":${id},${jsonLine(fields).slice(1)}`;
}

function failedRecord({ line }: RecordTask, error: unknown, id: string): Outcome {
  const failure = `line ${line}: ${messageOf(error)}`;
  const code = error instanceof PlaintreeError ? error.code : undefined;
  return { output: answer(id, { line, error: failure, code }), failure, isAnswered: true };
}

/** A record that has killed its worker is not parsed again, since that may be what did it. */
export function crashedRecord(task: RecordTask, error: unknown): Outcome {
  try {
    const id = sourceOfId(new TextDecoder(task.encoding).decode(task.bytes ?? undefined));
    JSON.parse(id);
    return failedRecord(task, error, printableJson(id));
  } catch {
    return failedRecord(task, error, 'null');
  }
}

export function convertRecord(task: RecordTask, job: Job): Outcome {
  let id = 'null';
  try {
    const line = decodeLine(task, job);
    const record = parseRecord(line);
    // Parsing rounds long numbers, so all but a string is copied as it was written.
    if ('id' in record)
      id = printableJson(typeof record.id === 'string' ? JSON.stringify(record.id) : sourceOfId(line));
    if (typeof record.html !== 'string') throw invalidRecord('The record has no "html" string.');
    const subject = typeof record.subject === 'string' ? record.subject : undefined;
    const { lines } = commandOf(job).convert(
      { source: record.html, options: optionsAt(record.url, job), subject },
      job,
    );
    return { output: lines.map((fields) => answer(id, fields)).join('') };
  } catch (error) {
    return failedRecord(task, error, id);
  }
}
