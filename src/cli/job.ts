import type { Counts } from '../text/tally.js';

export type CommandName =
  'text' | 'email' | 'extract' | 'count' | 'excerpt' | 'compare' | 'decode' | 'escape' | 'inspect' | 'balance';

/** What to do with every input. Plain data, so that it can go to a worker. */
export interface Job {
  command: CommandName;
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
  target?: string;
  /** Why it cannot be read, if listing the folder has shown that. */
  problem?: string;
}

export interface RecordTask {
  line: number;
  /** Null for a line that is too long to keep. */
  bytes: Uint8Array | null;
}

export type Task = FileTask | RecordTask;

export interface Outcome {
  output: string;
  /** Names the input and says why it failed. */
  failure?: string;
  /** Set by commands whose findings make the exit status 1. */
  hasFindings?: boolean;
  counts?: Counts;
}

/** What a command makes of one document. */
export interface Conversion extends Omit<Outcome, 'output' | 'failure'> {
  /** The fields of the JSON line. */
  fields(): object;
  print(file: string): string;
}

export interface Converter {
  checkOptions(options: object): unknown;
  convert(input: string, job: Job): Conversion;
}

export class UsageError extends Error {}
