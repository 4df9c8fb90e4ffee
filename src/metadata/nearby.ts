// A byline and a date stand by the headline, or at the end of its text. Only those bounded stretches are searched.
import { collapseWhitespace, stepsFor } from '../parse/nearby.js';
import { type Element, type Node, nodeAfter } from '../parse/tree.js';
import { DROPPED } from '../style/box.js';
import { isBlockTag } from '../style/line-text.js';
import { tagBox } from '../style/tag-boxes.js';
import { type Clue, Says, whatItSays } from './clues.js';
import { endsLine, LONGEST_LINE, labelsOf } from './field-text.js';

export type Place = 'below' | 'above' | 'end';

const NODES_BELOW = 130;
const NODES_ABOVE = 60;
const NODES_BEFORE_END = 40;
const NODES_AT_END = 300;
const PROSE_LINES_BELOW = 3;
const MOST_LEVELS_UP = 16;
const SKIPPED = new Set(['nav', 'figcaption', 'svg', 'select']);

function isSkipped(element: Element): boolean {
  return SKIPPED.has(element.name) || tagBox(element) === DROPPED;
}

function holdsOtherTexts(element: Element): boolean {
  return (whatItSays(element, labelsOf(element)) & Says.OtherTexts) !== 0;
}

function holds(element: Element, node: Node | null): boolean {
  return node !== null && element.start <= node.start && (element.end === -1 || element.end >= node.start);
}

/** Reads on from one node, no further than its callers need. */
class Stretch {
  readonly clues: Clue[] = [];
  /** The first line of prose, or its start. */
  opening = '';
  /** A text run in the latest line of prose. */
  prose: Node | null = null;
  private line = '';
  private lineBefore = '';

  constructor(
    public node: Node | null,
    private readonly until: Node | null,
    private nodesLeft: number,
    private proseLeft = Number.POSITIVE_INFINITY,
  ) {}

  /** Whether there is a clue at this index. */
  reaches(index: number): boolean {
    while (index >= this.clues.length) {
      if (this.node === null || this.node === this.until || this.nodesLeft <= 0 || this.proseLeft <= 0) {
        this.endLine();
        break;
      }
      this.nodesLeft -= stepsFor(this.node);
      this.node = this.enter(this.node) ?? this.leave(this.node);
    }
    return index < this.clues.length;
  }

  readAll(): this {
    this.reaches(Number.POSITIVE_INFINITY);
    return this;
  }

  /** Returns the first child, if the contents are worth reading. */
  private enter(node: Node): Node | null {
    if (!node.isElement) {
      if (node.isBlank || this.line.length > LONGEST_LINE) return null;
      // Runs are set apart, since a stylesheet often does that for the parts of a byline.
      const text = node.chars.trim();
      if (text !== '') this.line += this.line === '' ? text : ` ${text}`;
      if (this.line.length > LONGEST_LINE) this.prose = node;
      return null;
    }
    const { name } = node;
    if (endsLine(tagBox(node))) this.endLine();
    if (isSkipped(node)) return null;
    if (node.first === null && name !== 'meta' && name !== 'time') return null;
    const labels = labelsOf(node);
    const says = whatItSays(node, labels);
    if (says & Says.OtherTexts) return holds(node, this.until) ? node.first : null;
    if (says !== Says.Nothing) this.clues.push({ element: node, labels, says, lineBefore: this.lineBefore });
    return node.first;
  }

  private leave(from: Node): Node | null {
    let node = from;
    while (node.next === null && node.parent !== null) {
      node = node.parent;
      if (this.line !== '' && endsLine(tagBox(node))) this.endLine();
    }
    return node.next;
  }

  private endLine(): void {
    if (this.line === '') return;
    const line = this.line.length > LONGEST_LINE ? '' : collapseWhitespace(this.line);
    if (line !== '') this.clues.push({ element: null, line, lineBefore: this.lineBefore });
    else {
      this.proseLeft--;
      this.opening ||= this.line;
    }
    this.lineBefore = line;
    this.line = '';
  }
}

function lastNodeIn(outer: Node): Node {
  let node = outer;
  while (node.isElement && node.last !== null) node = node.last;
  return node;
}

/** The node so many steps back in document order, or `limit` if that comes sooner. */
function nodeBefore(from: Node, steps: number, limit: Node | null): Node {
  let node = from;
  for (let count = 0; count < steps && node !== limit && node.parent !== null; count += stepsFor(node)) {
    node = node.previous === null ? node.parent : lastNodeIn(node.previous);
  }
  return node;
}

/** The element whose paragraphs, or whose own lines, include this text run. */
function containerOf(prose: Node): Element {
  let block = prose.parent as Element;
  while (block.parent !== null && !isBlockTag(block)) block = block.parent;
  return block.name === 'p' ? (block.parent as Element) : block;
}

/** The stretches around the place of a headline. */
export class Nearby {
  private readonly below: Stretch;
  private above: Stretch | null = null;
  private end: Stretch | null = null;

  constructor(private readonly heading: Node) {
    this.below = new Stretch(nodeAfter(heading, null), null, NODES_BELOW, PROSE_LINES_BELOW);
  }

  /** How the running text begins. */
  get opening(): string {
    return this.below.readAll().opening;
  }

  /** The first result of `read`, going away from the headline. */
  first<Value>(place: Place, read: (clue: Clue) => Value | null, mostClues = Number.POSITIVE_INFINITY): Value | null {
    const stretch = this.stretchAt(place);
    for (let index = 0; index < mostClues && stretch.reaches(index); index++) {
      const at = place === 'above' ? stretch.clues.length - 1 - index : index;
      const value = read(stretch.clues[at] as Clue);
      if (value !== null) return value;
    }
    return null;
  }

  /** False inside a review, a comment or a related item. */
  isAboutPage(element: Element): boolean {
    return this.outermostAround(element, holdsOtherTexts) === element;
  }

  /** Of the nearest ancestors that do not hold the headline, the outermost that passes the test, or else the node. */
  private outermostAround(node: Node, test: (element: Element) => boolean): Node {
    let outermost = node;
    let above = node.parent;
    for (let level = 0; above !== null && level < MOST_LEVELS_UP; level++, above = above.parent) {
      if (above.name === 'body' || holds(above, this.heading)) break;
      if (test(above)) outermost = above;
    }
    return outermost;
  }

  /** A stretch must not begin inside something that it would pass over. */
  private startBefore(node: Node, steps: number, limit: Node | null): Node {
    const start = nodeBefore(node, steps, limit);
    return this.outermostAround(start, (above) => isSkipped(above) || holdsOtherTexts(above));
  }

  /** Leaps over the middle of the running text. */
  private startOfEnd(): Node | null {
    const { node, prose } = this.below.readAll();
    const container = prose === null ? null : containerOf(prose);
    if (container === null || !holds(container, node)) return node;
    return this.startBefore(lastNodeIn(container), NODES_BEFORE_END, node);
  }

  private stretchAt(place: Place): Stretch {
    const { heading } = this;
    if (place === 'below') return this.below;
    if (place === 'end') {
      this.end ??= new Stretch(this.startOfEnd(), null, NODES_AT_END);
      return this.end;
    }
    this.above ??= new Stretch(this.startBefore(heading, NODES_ABOVE, null), heading, NODES_ABOVE).readAll();
    return this.above;
  }
}
