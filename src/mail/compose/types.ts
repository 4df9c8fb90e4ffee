import type { Settings, TextOptions } from '../../core/options/types.js';

/** The options of `toEmailText`. */
export interface EmailOptions extends TextOptions {
  /** The line width in display columns, or `false`. Default: 72. */
  wrap?: number | false | undefined;
  /** Write RFC 3676 `format=flowed`. Default: `false`. */
  flowed?: boolean | undefined;
  /** What stands ahead of each item of a list without numbers. Default: `'- '`. */
  bullet?: string | undefined;
}

export type EmailSettings = Settings<EmailOptions>;
