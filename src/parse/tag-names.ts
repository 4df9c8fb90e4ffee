// One shared record for each tag name, so that nothing after the scan compares or hashes a name.
import { html } from 'parse5';
import { sliceOf } from '../text/char.js';
import { NameTable } from '../text/name-table.js';
import { normalizeName } from './raw-text.js';

/** How the standard's "in body" mode treats a tag. https://html.spec.whatwg.org/#parsing-main-inbody */
export enum TagKind {
  /** It has no rule of its own, like `span`. */
  Ordinary,
  /** It closes an open `p`. */
  Block,
  Heading,
  ListItem,
  /** It is reopened where another tag has closed it. */
  Formatting,
  /** A void element in the line. */
  Leaf,
  Other,
}

export interface Tag {
  readonly name: string;
  readonly id: html.TAG_ID;
  readonly kind: TagKind;
  /** Its place among the known tags, or -1. */
  readonly index: number;
}

/** https://html.spec.whatwg.org/multipage/syntax.html#void-elements, and the obsolete ones that parse alike. */
export const VOID_ELEMENTS = new Set(
  'area base br col embed hr img input link meta source track wbr basefont bgsound frame keygen param'.split(' '),
);

const NAMES_BY_KIND: [TagKind, string][] = [
  [TagKind.Ordinary, 'span label sub sup var abbr cite time picture mark ins del q kbd samp dfn video g path use'],
  [TagKind.Block, 'div p ul ol dl nav main aside section article header footer figure figcaption blockquote center'],
  [TagKind.Heading, 'h1 h2 h3 h4 h5 h6'],
  [TagKind.ListItem, 'li'],
  [TagKind.Formatting, 'a b i s u em tt big code font small strike strong'],
  [TagKind.Leaf, 'br img wbr'],
];

const KINDS = new Map(NAMES_BY_KIND.flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind] as const)));

function makeTag(name: string, index = -1): Tag {
  const id = html.getTagID(name);
  return { name, id, kind: KINDS.get(name) ?? (id === html.TAG_ID.UNKNOWN ? TagKind.Ordinary : TagKind.Other), index };
}

const KNOWN_TAGS = [...new Set([...Object.values(html.TAG_NAMES), ...KINDS.keys()])]
  .filter((name) => name === name.toLowerCase())
  .map(makeTag);
const BY_NAME = new Map(KNOWN_TAGS.map((tag) => [tag.name, tag]));
const BY_SPELLING = new NameTable(BY_NAME);

export function tagNamed(name: string): Tag {
  return BY_NAME.get(name) ?? makeTag(name);
}

/** The tag whose name is written from `start` to `end`. */
export function tagAt(source: string, start: number, end: number): Tag {
  return BY_SPELLING.find(source, start, end) ?? makeTag(normalizeName(sliceOf(source, start, end)));
}

/** Values by tag name. */
export class TagTable<Value> {
  private readonly byIndex: (Value | undefined)[];

  constructor(private readonly byName: ReadonlyMap<string, Value>) {
    this.byIndex = KNOWN_TAGS.map(({ name }) => byName.get(name));
  }

  get({ index, name }: Tag): Value | undefined {
    return index === -1 ? this.byName.get(name) : this.byIndex[index];
  }
}
