// The data that passes between the command's parts, and between its threads.
import type { Tally } from '../core/text/tally.js';

/** The library's options, which the library checks. */
export type Options = Record<string, unknown>;

/** The flags that are the command's own. All others are the library's options. */
export interface RunFlags {
  encoding?: string;
  jobs?: number;
  outDir?: string;
  force?: boolean;
  allowBadRecords?: boolean;
  include?: string[];
  keep?: string[];
  json?: boolean;
  jsonl?: boolean;
  html?: boolean;
  learn?: boolean;
}

/** What to do with every input. Plain data, so that it can go to a worker. */
export interface Job extends RunFlags {
  command: string;
  options: Options;
  /** The fields of each record that are copied to its answer, besides `id` and `url`. */
  keep: string[];
  format: 'plain' | 'json' | 'html';
  /** Null when the output does not go to a terminal. */
  terminal: { columns: number } | null;
  hasColors: boolean;
}

export const STANDARD_INPUT = '-';

/** What names a page in its answer, or in the message that it has failed. */
export interface Origin {
  file: string;
  /** Its address, where its WARC record or its folder has one. */
  url?: string | undefined;
  /** Its place in a WARC file. Counts records of all kinds, from 1. */
  record?: number;
  /** The headers that --keep names. */
  kept?: object;
}

export interface FileTask extends Origin {
  kind: 'file';
  /** 0 for a pipe. */
  size: number;
  /** The argument that it was found in. */
  folder?: string;
  /** Where the result goes, in place of standard output. */
  target?: Target;
  /** Why it cannot be read, if listing the folder has shown that. */
  problem?: string;
  /** What a pipe held, since it can be read only once. */
  bytes?: Uint8Array;
}

export interface Target {
  path: string;
  /** What may already be there and be replaced. */
  replaces: 'nothing' | 'a file' | 'a file or link';
}

/** A line of JSON Lines, in UTF-8. */
export interface RecordTask {
  kind: 'record';
  line: number;
  /** Null for a line that is too long to keep. */
  bytes: Uint8Array | null;
}

/** A page in a WARC file. */
export interface CaptureTask extends Origin {
  kind: 'capture';
  /** The HTTP body as it was sent. */
  bytes: Uint8Array;
  codings: string[];
  charset: string | undefined;
  /** Whether the heads show that this is only the start. */
  isTruncated: boolean;
}

/** What reading has already decided. It waits its turn among the other tasks. */
type SettledTask = { kind: 'settled'; outcome: Outcome };

/** With --learn it has the options of its site, in place of the job's. */
export type Task = (FileTask | RecordTask | CaptureTask | SettledTask) & { options?: Options };

export interface Outcome {
  output: string;
  /** The file that it answers. */
  file?: string;
  /** Whether more of that file's output follows, up to an outcome that is no part. */
  isPart?: boolean;
  /** Names the input and says why it failed. */
  failure?: string;
  /** Whether the failure is one record's, and the records after it are read. */
  isBadRecord?: boolean;
  /** Whether the failure is damage to a WARC file, so that any of its pages may be missing. */
  isDamage?: boolean;
  /** Whether the output is only the start of a page. */
  isTruncated?: boolean;
  /** For standard error, though nothing has failed. */
  note?: string | undefined;
  /** Whether it counts as no input, like the one that ends a WARC file. */
  isSummary?: boolean;
  /** Set by commands whose findings make the exit status 1. */
  hasFindings?: boolean;
  tally?: Tally;
}

/** One file or record, decoded. */
export interface Input {
  source: string;
  /** The job's options, with the input's own URL as `baseUrl`. */
  options: Options;
  /** Where the page came from, if the input says so. */
  url?: string | undefined;
  /** That of an email. */
  subject?: string | undefined;
  /** What `source` stands for, in a message that has no HTML. */
  text?: string | undefined;
  isTruncated?: boolean;
}

/** What a command makes of one input. */
export interface Conversion extends Pick<Outcome, 'hasFindings' | 'tally'> {
  /** The fields of each line of JSON. */
  lines: object[];
  /** The output without --json. A command that has none always prints JSON. */
  print?(file: string): string;
}

/** The job's options for an input that has its own URL. One that is no URL leaves them as they are. */
export function optionsAt(url: unknown, { options }: Job): Options {
  const own = typeof url === 'string' ? URL.parse(url, options.baseUrl as string | undefined) : null;
  return own === null ? options : { ...options, baseUrl: own.href };
}

export class UsageError extends Error {}
