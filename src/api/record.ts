import type { Counts } from '../core/text/tally.js';
import type { CountOptions } from '../core/text/types.js';
import type { Chunk, ChunkOptions } from '../outputs/chunks/types.js';
import type { Image, Link, Metadata, Section, Table } from '../page/types.js';
import type { MarkdownOptions } from './to-markdown.js';

/** The fields that `add` can put in a record. */
export interface Additions {
  /** What `toMarkdown` gives with the same options. */
  markdown: string;
  /** What `chunk` gives with the same options. */
  chunks: Chunk[];
  /** What `count` gives with the same options. */
  counts: Counts;
  tables: Table[];
  images: Image[];
  /** The parsed value of each valid JSON-LD script. */
  jsonLd: unknown[];
}

export type Addition = keyof Additions;

/** The options of `extract`, which include those of the functions whose results it can add. */
export interface ExtractOptions<Add extends readonly Addition[] = readonly Addition[]>
  extends MarkdownOptions,
    ChunkOptions,
    CountOptions {
  /** More fields for the record, from the same parse. Default: none. */
  add?: Add | undefined;
  /** Also give the index in the HTML of each character of the text. Default: `false`. */
  offsets?: boolean | undefined;
}

/** The result of `extract`. */
export interface PageRecord extends Metadata {
  /** What `toText` gives with the same options. */
  text: string;
  /** With `content: 'main'`, from 0 to 1: how well the choice is expected to match a person's. Otherwise null. */
  confidence: number | null;
  sections: Section[];
  links: Link[];
  /** With `offsets: true`: for each character of `text`, its index in the HTML. */
  offsets?: Uint32Array;
}

/** A record with the fields that `add` names. They are optional where the list is not known until the program runs. */
export type PageRecordWith<Add extends readonly Addition[]> = PageRecord &
  (number extends Add['length'] ? Partial<Pick<Additions, Add[number]>> : Pick<Additions, Add[number]>);
