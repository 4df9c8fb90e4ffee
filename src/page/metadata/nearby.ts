// A byline and a date stand by the headline, or at the end of its text. Only those bounded stretches are searched.
import { closingChild, findAbove, lastNodeIn, previousNode, stepsFor } from '../../core/parse/nearby.js';
import { collapseWhitespace } from '../../core/parse/short-text.js';
import { type Element, type Node, nodeAfter, type Text } from '../../core/parse/tree.js';
import { DROPPED } from '../../core/style/box.js';
import { isBlockTag } from '../../core/style/line-text.js';
import { tagBox } from '../../core/style/tag-boxes.js';
import { attributeOf, LONGEST_LINE, labelsOf } from './field-text.js';

type Vicinity = 'below' | 'above' | 'end';

export interface NearbyLine {
  /** Empty for prose. */
  text: string;
  /** The line before it, which may say what this one is, as in "Updated:". */
  before: string;
  /** The elements whose first text is in this line, and those that state a value without any. */
  elements: Element[];
  firstRun: Text | null;
}

/** Looks for one kind of value. What markup says comes before what the words do. */
export interface LineReader<Value> {
  /** A quick test that rules most lines out. */
  mayBeIn?(line: NearbyLine): boolean;
  inElement?(element: Element, line: NearbyLine): Value | null;
  inText(line: NearbyLine): Value | null;
}

const NODES_BELOW = 130;
const NODES_ABOVE = 60;
const NODES_BEFORE_END = 40;
const NODES_AT_END = 300;
const PROSE_LINES_BELOW = 3;
const MOST_LEVELS_UP = 16;
const MOST_LEVELS_DOWN = 64;
const SKIPPED = new Set(['nav', 'figcaption', 'svg', 'select']);

const SAYS_OTHER_TEXTS =
  /related|(?:^|\s)(?:comments?|reviews?)(?:[-_]?(?:list|area|body|section|wrapper|container))?(?:\s|$)/i;
const OTHER_ITEMS = /(?:Review|Comment|Answer|ImageObject)$/;
const ARTICLES = /(?:Article|Posting)$/;

/** Comments, reviews or related items. */
function holdsOtherTexts(element: Element): boolean {
  if (SAYS_OTHER_TEXTS.test(labelsOf(element))) return true;
  const type = attributeOf(element, 'itemtype');
  if (type === '') return false;
  return OTHER_ITEMS.test(type) || (ARTICLES.test(type) && findAbove(element, ({ name }) => name === 'aside') !== null);
}

function holds(element: Element, node: Node): boolean {
  return node === element || findAbove(node, (above) => above === element, MOST_LEVELS_DOWN) !== null;
}

/** Reads on from one node, no further than its callers need. It looks at no attribute. */
class Stretch {
  readonly lines: NearbyLine[] = [];
  /** The first run of the latest line of prose. */
  prose: Text | null = null;
  private line: NearbyLine = { text: '', before: '', elements: [], firstRun: null };
  /** The open elements that have had no text yet. */
  private readonly empty: Element[] = [];

  constructor(
    public node: Node | null,
    private readonly until: Node | null,
    private nodesLeft: number,
    private proseLeft = Number.POSITIVE_INFINITY,
  ) {}

  /** Whether there is a line at this index. */
  reaches(index: number): boolean {
    while (index >= this.lines.length) {
      const { node } = this;
      if (node === null || node === this.until || this.nodesLeft <= 0 || this.proseLeft <= 0) {
        if (this.line.text !== '' || this.line.elements.length > 0) this.addLine();
        break;
      }
      this.nodesLeft -= stepsFor(node);
      if (!node.isElement && !node.isBlank) this.addText(node);
      this.node = node.isElement && this.enters(node) ? node.first : this.leave(node);
    }
    return index < this.lines.length;
  }

  readAll(): this {
    this.reaches(Number.POSITIVE_INFINITY);
    return this;
  }

  private addText(run: Text): void {
    const { line } = this;
    const text = line.text.length > LONGEST_LINE ? '' : run.chars.trim();
    if (text === '') return;
    // Runs are set apart, since a stylesheet often does that for the parts of a byline.
    line.text = line.text === '' ? text : `${line.text} ${text}`;
    line.firstRun ??= run;
    this.line.elements.push(...this.empty.splice(0));
  }

  private enters(element: Element): boolean {
    this.passEdge(element);
    const { first, name } = element;
    if (first === null && name !== 'meta' && name !== 'time') return false;
    if (first !== null && (SKIPPED.has(name) || tagBox(element) === DROPPED)) return false;
    this.empty.push(element);
    if (first === null) this.line.elements.push(...this.empty.splice(0));
    return first !== null;
  }

  private leave(from: Node): Node | null {
    let node = from;
    while (node.next === null && node.parent !== null) {
      node = node.parent;
      this.empty.pop();
      this.passEdge(node);
    }
    return node.next;
  }

  private passEdge(element: Element): void {
    if (this.line.text !== '' && tagBox(element).endsLine) this.addLine();
  }

  private addLine(): void {
    const { line } = this;
    if (line.text.length > LONGEST_LINE) {
      this.proseLeft--;
      this.prose = line.firstRun;
      line.text = '';
    } else line.text = collapseWhitespace(line.text.slice(0, LONGEST_LINE));
    this.lines.push(line);
    this.line = { text: '', before: line.text, elements: [], firstRun: null };
  }
}

/** The node so many steps back in document order, or `limit` if that comes sooner. */
function nodeBefore(from: Node, steps: number, limit: Node | null): Node {
  let node = from;
  for (let count = 0; count < steps && node !== limit && node.parent !== null; count += stepsFor(node))
    node = previousNode(node) as Node;
  return node;
}

function blockOf(run: Text): Element {
  return findAbove(run, (above) => isBlockTag(above) || above.parent === null, Number.POSITIVE_INFINITY) as Element;
}

/** The stretches around the place of a headline. */
export class Nearby {
  private readonly below: Stretch;
  private above: Stretch | null = null;
  private end: Stretch | null = null;

  constructor(private readonly heading: Node) {
    // Some templates put the byline in the heading, in small print.
    const last = heading.isElement ? closingChild(heading) : null;
    const start = last?.name === 'small' || last?.name === 'time' ? last : nodeAfter(heading, null);
    this.below = new Stretch(start, null, NODES_BELOW, PROSE_LINES_BELOW);
  }

  /** The first value that is about the page, going away from the headline. */
  first<Value>(place: Vicinity, reader: LineReader<Value>, mostLines = Number.POSITIVE_INFINITY): Value | null {
    const stretch = this.stretchAt(place);
    const { lines } = stretch;
    for (let index = 0; index < mostLines && stretch.reaches(index); index++) {
      const line = lines[place === 'above' ? lines.length - 1 - index : index] as NearbyLine;
      if (reader.mayBeIn?.(line) === false) continue;
      for (const element of line.elements) {
        const value = reader.inElement?.(element, line) ?? null;
        if (value !== null && this.isAboutPage(element)) return value;
      }
      const value = line.text === '' ? null : reader.inText(line);
      if (value !== null && this.isAboutPage(blockOf(line.firstRun as Text))) return value;
    }
    return null;
  }

  /** False inside a review, a comment, a related item or a menu. */
  isAboutPage(element: Element): boolean {
    let above: Element | null = element;
    for (let level = 0; above !== null && level < MOST_LEVELS_UP; level++, above = above.parent) {
      if (above.name === 'body' || holds(above, this.heading)) break;
      if (holdsOtherTexts(above) || above.name === 'nav') return false;
    }
    return true;
  }

  /** Leaps over the middle of the running text. */
  private startOfEnd(): Node | null {
    const { node, prose } = this.below.readAll();
    const block = prose === null ? null : blockOf(prose);
    const container = block?.name === 'p' ? block.parent : block;
    if (container === null || node === null || !holds(container, node)) return node;
    return nodeBefore(lastNodeIn(container), NODES_BEFORE_END, node);
  }

  private stretchAt(place: Vicinity): Stretch {
    const { heading } = this;
    if (place === 'below') return this.below;
    if (place === 'end') {
      this.end ??= new Stretch(this.startOfEnd(), null, NODES_AT_END);
      return this.end;
    }
    this.above ??= new Stretch(nodeBefore(heading, NODES_ABOVE, null), heading, NODES_ABOVE).readAll();
    return this.above;
  }
}
