// One shared record for each tag name, so that nothing after the scan compares or hashes a name.
import { html } from 'parse5';
import { Char } from '../text/char.js';
import { byName } from '../text/name-table.js';

/** How the tree builder treats a tag. The kinds up to `Leaf` belong in a body. https://html.spec.whatwg.org/#parsing-main-inbody */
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
  Row,
  Cell,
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

const KINDS = byName({
  'span label sub sup var abbr cite time picture mark ins del q kbd samp dfn video g path use': TagKind.Ordinary,
  'div p ul ol dl nav main aside section article header footer figure figcaption blockquote center': TagKind.Block,
  'h1 h2 h3 h4 h5 h6': TagKind.Heading,
  li: TagKind.ListItem,
  'a b i s u em tt big code font small strike strong': TagKind.Formatting,
  'br img wbr': TagKind.Leaf,
  tr: TagKind.Row,
  'td th': TagKind.Cell,
});

function makeTag(name: string, index = -1): Tag {
  const id = html.getTagID(name);
  return { name, id, kind: KINDS.get(name) ?? (id === html.TAG_ID.UNKNOWN ? TagKind.Ordinary : TagKind.Other), index };
}

const KNOWN_TAGS = [...new Set([...Object.values(html.TAG_NAMES), ...KINDS.keys()])]
  .filter((name) => name === name.toLowerCase())
  .map(makeTag);
const BY_NAME = new Map(KNOWN_TAGS.map((tag) => [tag.name, tag]));

export function tagNamed(name: string): Tag {
  return BY_NAME.get(name) ?? makeTag(name);
}

// The known names as a trie, which the scan steps through as it reads a name in any case.
const ROW = Char.LastAscii + 1;
const NO_NAME = 0;
export const EMPTY_NAME = 1;
const transitions = new Uint16Array(ROW * KNOWN_TAGS.reduce((sum, { name }) => sum + name.length, 2));
const tagsByState: (Tag | null)[] = [null, null];

for (const tag of KNOWN_TAGS) {
  let state = EMPTY_NAME;
  for (const letter of tag.name) {
    const next = nextState(state, letter.charCodeAt(0)) || tagsByState.push(null) - 1;
    for (const written of [letter, letter.toUpperCase()]) transitions[state * ROW + written.charCodeAt(0)] = next;
    state = next;
  }
  tagsByState[state] = tag;
}

export function nextState(state: number, code: number): number {
  return code < ROW ? (transitions[state * ROW + code] as number) : NO_NAME;
}

export function knownTagAt(state: number): Tag | null {
  return tagsByState[state] as Tag | null;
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
