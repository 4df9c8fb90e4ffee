import type { Counts } from '../core/text/tally.js';
import type { CountOptions } from '../core/text/types.js';
import type { Chunk, ChunkOptions } from '../outputs/chunks/types.js';
import type { MarkdownOptions } from '../outputs/markdown/types.js';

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

/** What a page says about itself. What it does not say is null. */
export interface Metadata {
  /** The `title` element, or else `og:title`. */
  title: string | null;
  lang: string | null;
  description: string | null;
  /** The page's own title, without the site's name. */
  headline: string | null;
  authors: string[];
  /** `YYYY-MM-DD`, the day as the page states it. */
  published: string | null;
  modified: string | null;
  siteName: string | null;
  canonical: string | null;
  image: string | null;
  /** Whether `<meta name="robots">` says `noindex` or `none`. */
  noindex: boolean;
}

/** A heading and the text up to the next heading of any level. */
export interface Section {
  /** Empty for the text before the first heading. */
  heading: string;
  /** 1 to 6, or 0 for the text before the first heading. */
  level: number;
  /** The headings above it, then its own. */
  path: string[];
  /** The id that links to it, if the page has one. */
  anchor: string | null;
  /** Where it starts in `text`, heading included. */
  start: number;
  end: number;
}

/** A link and the stretch of `text` that it covers. */
export interface Link {
  text: string;
  href: string;
  /** Whether its `rel` says `nofollow`. */
  nofollow: boolean;
  start: number;
  end: number;
}

/** A table of data, and the stretch of `text` that it covers. */
export interface Table {
  caption: string | null;
  /** One for each column, with stacked headers joined by a space. */
  header: string[] | null;
  /** A cell that spans others is repeated in each. */
  rows: string[][];
  start: number;
  end: number;
}

/** A picture of the page. */
export interface Image {
  /** Its real address, also where it loads lazily. */
  url: string;
  /** Empty if it has none. */
  alt: string;
  caption: string | null;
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
