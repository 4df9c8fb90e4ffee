import type { Metadata } from './metadata/metadata.js';
import type { Link } from './outline/links.js';
import type { Section } from './outline/sections.js';

/** The result of `extract`. */
export interface PageRecord extends Metadata {
  /** What `toText` gives with the same options. */
  text: string;
  sections: Section[];
  links: Link[];
  /** With `offsets: true`: for each character of `text`, its index in the HTML. */
  offsets?: Uint32Array;
}
