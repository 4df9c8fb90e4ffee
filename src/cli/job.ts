// The data that passes between the command's parts, and between its threads.
import type { Counts } from '../text/tally.js';

/** What to do with every input. Plain data, so that it can go to a worker. */
export interface Job {
  command: string;
  /** The library's options. */
  options: Record<string, unknown>;
  encoding: string | undefined;
  format: 'plain' | 'json' | 'html';
  /** Null when the output does not go to a terminal. */
  terminal: { columns: number } | null;
  hasColors: boolean;
}

export const STANDARD_INPUT = '-';

export interface FileTask {
  file: string;
  size: number;
  /** Where the result goes, in place of standard output. */
  target?: Target;
  /** Why it cannot be read, if listing the folder has shown that. */
  problem?: string;
}

export interface Target {
  path: string;
  /** What may already be there and be replaced. */
  replaces: 'nothing' | 'a file' | 'a file or link';
}

export interface RecordTask {
  line: number;
  /** Null for a line that is too long to keep. */
  bytes: Uint8Array | null;
  encoding: string;
}

export type Task = FileTask | RecordTask;

export interface Outcome {
  output: string;
  /** Set where the output is still to be saved. */
  saveAs?: FileTask & { target: Target };
  /** Names the input and says why it failed. */
  failure?: string;
  /** Whether the failure is one record's, and its line of output says so. */
  isAnswered?: boolean;
  /** Set by commands whose findings make the exit status 1. */
  hasFindings?: boolean;
  counts?: Counts;
}

/** One file or record, decoded. */
export interface Input {
  source: string;
  /** The job's options, with the input's own URL as `baseUrl`. */
  options: Record<string, unknown>;
  /** That of an email. */
  subject?: string | undefined;
  /** What `source` stands for, in a message that has no HTML. */
  text?: string | undefined;
}

/** What a command makes of one input. */
export interface Conversion extends Pick<Outcome, 'hasFindings' | 'counts'> {
  /** The fields of each line of JSON. */
  lines: object[];
  /** The output without --json. A command that has none always prints JSON. */
  print?(file: string): string;
}

export class UsageError extends Error {}
