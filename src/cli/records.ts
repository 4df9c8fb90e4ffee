// Answers one line of JSON Lines.
import { invalidInput, messageOf, PlaintreeError } from '../core/errors.js';
import { decodeAs } from '../helpers/decode/decode-html.js';
import { asBuffer, quickUtf8 } from '../node/utf8.js';
import { answersTo } from './commands.js';
import { NOT_JSON_LINES } from './input/lines.js';
import { type Job, type Outcome, optionsAt, type RecordTask } from './job.js';
import { codeOf, jsonLine, printableJson } from './printable.js';

function isEscaped(json: string, index: number): boolean {
  let start = index;
  while (json[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

/** A pattern for strings would overflow on a long page, so their ends are searched for. */
function* tokensOf(json: string): Generator<string> {
  const token = /["{}[\]:,]|[^\s"{}[\]:,]+/g;
  for (let match = token.exec(json); match !== null; match = token.exec(json)) {
    if (match[0] === '"') {
      do token.lastIndex = json.indexOf('"', token.lastIndex) + 1;
      while (isEscaped(json, token.lastIndex - 1));
      if (token.lastIndex === 0) return;
    }
    yield json.slice(match.index, token.lastIndex);
  }
}

/** The values of a JSON object's own fields as they are written, without white space. The last of a name counts. */
function sourcesOfFields(json: string, names: string[]): Map<string, string> {
  const sources = new Map<string, string>();
  let name: string | null = null;
  let depth = 0;
  for (const token of tokensOf(json)) {
    if (depth === 1 && (token === ',' || token === '}')) {
      name = null;
    } else if (depth === 1 && name === null) {
      name = JSON.parse(token);
    } else if (name !== null && names.includes(name)) {
      sources.set(name, depth === 1 && token === ':' ? '' : sources.get(name) + token);
    }
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
  }
  return sources;
}

function decodeLine({ bytes }: RecordTask): string {
  if (bytes !== null) return quickUtf8(bytes) ?? decodeAs(bytes, null);
  throw new PlaintreeError('INPUT_TOO_LONG', 'The line is too long. Split the document, or raise --max-input-length.');
}

function parseRecord(line: string): Record<string, unknown> {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch (error) {
    throw invalidInput(
      `Not JSON: ${messageOf(error)}. Each line must hold one whole record, and end with a line feed.`,
    );
  }
  if (Array.isArray(record)) throw invalidInput(`The line is ${NOT_JSON_LINES}`);
  return Object(record);
}

function copiedNames({ keep }: Job): string[] {
  return ['id', 'url', ...keep];
}

/** Parsing rounds long numbers, so all but strings are copied as they were written. */
function copiedSources(line: string, record: Record<string, unknown>, job: Job): Map<string, string> {
  const names = copiedNames(job).filter((name) => Object.hasOwn(record, name));
  const others = names.filter((name) => typeof record[name] !== 'string');
  const sources = others.length > 0 ? sourcesOfFields(line, others) : null;
  return new Map(names.map((name) => [name, sources?.get(name) ?? JSON.stringify(record[name])]));
}

function answer(copied: Map<string, string>, fields: object): string {
  const start = Array.from(new Map([['id', 'null'], ...copied]), ([name, json]) => `${JSON.stringify(name)}:${json}`);
  return `{${printableJson(start.join(','))},${jsonLine(fields).slice(1)}`;
}

function failedRecord({ line }: RecordTask, error: unknown, copied: Map<string, string>): Outcome {
  const failure = `line ${line}: ${messageOf(error)}`;
  return { output: answer(copied, { line, error: failure, code: codeOf(error) }), failure, isBadRecord: true };
}

/** Some fields of a record, without parsing all of it. None if they are not valid. */
export function writtenFields({ bytes }: RecordTask, names: string[]): Map<string, string> {
  try {
    const sources = sourcesOfFields(bytes ? asBuffer(bytes).toString() : '', names);
    for (const json of sources.values()) JSON.parse(json);
    return sources;
  } catch {
    return new Map();
  }
}

/** A record that has killed its worker is not parsed again, since that may be what did it. */
export function crashedRecord(task: RecordTask, error: unknown, job: Job): Outcome {
  return failedRecord(task, error, writtenFields(task, copiedNames(job)));
}

export async function convertRecord(task: RecordTask, job: Job): Promise<Outcome> {
  let copied = new Map<string, string>();
  try {
    const line = decodeLine(task);
    const record = parseRecord(line);
    copied = copiedSources(line, record, job);
    if (typeof record.html !== 'string') throw invalidInput('The record has no "html" string.');
    const subject = typeof record.subject === 'string' ? record.subject : undefined;
    const lines = await answersTo({ source: record.html, options: optionsAt(record.url, job), subject }, job);
    return { output: lines.map((fields) => answer(copied, fields)).join('') };
  } catch (error) {
    return failedRecord(task, error, copied);
  }
}
