// A layout is the plain text with spans over it. Every output is a function of one.
import type { Element, Node, Text } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { countWhile } from '../text/binary-search.js';

/** Where text comes from: a text node, or the position of a tag. */
export type Origin = Text | number;

export interface Range {
  start: number;
  end: number;
}

/**
 * The stretch of the text that a node became, from its first visible character to its last.
 * It lies within its parent. Without text it is empty, and stands at the end of the text before it, as far as that allows.
 */
export class Span implements Range {
  start = -1;
  end = -1;
  /** The columns that a cell covers. */
  columns: Range | null = null;

  constructor(
    readonly roles: Role,
    readonly node: Node,
    readonly box: Box,
    /** The nearest recorded span around it. */
    public parent: Span | null,
    /** Where the text before it ends, which is ahead of any space or break between them. */
    public previousEnd: number,
  ) {}

  /** Its element, or the one that holds its text node. */
  get element(): Element {
    return this.node.isElement ? this.node : (this.node.parent as Element);
  }

  get isEmpty(): boolean {
    return this.start === this.end;
  }

  /** Whether it has any of the roles. */
  is(roles: Role): boolean {
    return (this.roles & roles) !== Role.None;
  }

  /** The nearest span around it that has any of the roles. The bound keeps nesting from making that slow. */
  closest(roles: Role, mostLevels: number): Span | null {
    let above = this.parent;
    for (let level = 0; above !== null && level < mostLevels; level++, above = above.parent) {
      if (above.is(roles)) return above;
    }
    return null;
  }
}

export interface Layout {
  readonly text: string;
  /** Those with a role that was asked for, in the order in which they open. */
  readonly spans: readonly Span[];
  /** If asked for: the runs of newlines and cell separators, in order. Each stands straight before the next text. */
  readonly breaks: readonly Range[];
  /** If asked for: the index in the HTML of each character. */
  readonly offsets: Uint32Array | null;
}

/** What to record besides the text. What is not asked for costs nothing. */
export interface Wanted {
  roles?: Role;
  /** A span for each text node. */
  textRuns?: boolean;
  breaks?: boolean;
  offsets?: boolean;
  /** For outputs that lay tables out themselves: the cells of a data row keep their lines. */
  linesInCells?: boolean;
  /** Preformatted lines keep the spaces that end them. */
  trailingSpaces?: boolean;
  /** The text of an image that has no alt text. */
  standIn?: (image: Element) => string;
  /** Text for a recorded element that has ended without any. */
  filler?: (span: Span) => string;
}

/** A range of the text without the given spans inside it, which must be in order. */
export function textWithout(text: string, { start, end }: Range, omitted: readonly Range[]): string {
  let kept = '';
  let position = start;
  for (const span of omitted) {
    if (span.start >= end) break;
    if (span.start > position) kept += text.slice(position, span.start);
    position = Math.max(position, span.end);
  }
  return kept + text.slice(position, Math.max(position, end));
}

/** Of ranges in the order of their starts. */
export function countStartingBefore(ranges: readonly Range[], position: number): number {
  return countWhile(ranges.length, (index) => (ranges[index] as Range).start < position);
}

export function lastStartingBefore<Item extends Range>(ranges: readonly Item[], position: number): Item | undefined {
  return ranges[countStartingBefore(ranges, position) - 1];
}

/** Finds the innermost of some nested ranges at each of a rising series of positions. */
export class NestedRanges<Item extends Range> {
  private readonly items: Item[];
  private readonly open: Item[] = [];
  private next = 0;

  /** Of ranges that start together, the outer must come first. */
  constructor(items: readonly Item[]) {
    this.items = [...items].sort((a, b) => a.start - b.start);
  }

  at(position: number): Item | undefined {
    const { items, open } = this;
    while (this.next < items.length && (items[this.next] as Item).start <= position)
      open.push(items[this.next++] as Item);
    while (open.length > 0 && (open.at(-1) as Item).end <= position) open.pop();
    return open.at(-1);
  }
}
