// biome-ignore-all lint/suspicious/noControlCharactersInRegex: these patterns exist to find control characters
import { getSystemErrorMap } from 'node:util';
import { messageOf, PlaintreeError } from '../core/errors.js';
import { unicodeEscape } from '../core/text/char.js';
import { shownName } from './file-names.js';
import type { Job, Origin, Outcome } from './job.js';

const MOST_LISTED = 5;
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const LEFT_RAW_BY_JSON = /[\x7f-\x9f\u2028\u2029]/g;

/** Spells out the characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(CONTROLS, unicodeEscape);
}

export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, unicodeEscape);
}

/** JSON that no reader can take for several lines, and no terminal for a command. */
export function printableJson(json: string): string {
  return json.replace(LEFT_RAW_BY_JSON, unicodeEscape);
}

export function jsonLine(value: object): string {
  return `${printableJson(JSON.stringify(value))}\n`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function countEach(names: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** The first few, for a message. */
export function listed(names: string[]): string {
  return names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ' and others' : '');
}

/** The reason in plain words, without the code and path that Node puts around it. */
export function reasonOf(error: unknown): string {
  const errno = (error as NodeJS.ErrnoException | null)?.errno;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof PlaintreeError ? error.code : undefined;
}

export function failedPage({ file, url, record, kept }: Origin, error: unknown, { format }: Job): Outcome {
  const isPart = record !== undefined;
  const place = isPart ? `: record ${record}${url === undefined ? '' : ` (${url})`}` : '';
  const fields = { file: shownName(file), url, ...kept, record, error: reasonOf(error), code: codeOf(error) };
  const failure = `${shownName(file)}${place}: ${fields.error}`;
  return { output: format === 'json' ? jsonLine(fields) : '', failure, file, isPart, isBadRecord: isPart };
}
