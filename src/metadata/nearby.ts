// A byline and a date stand by the headline, or at the end of its article. Only those bounded stretches are searched.
import { type Element, type Node, nodeAfter } from '../parse/tree.js';
import { DROPPED } from '../style/box.js';
import { tagBox } from '../style/tag-boxes.js';
import { collapsed, endsLine } from './field-text.js';

/** An element whose tag or attributes speak of an author or a date, or a line that is too short to be prose. */
export type Clue = Element | string;
export type Place = 'below' | 'above' | 'end';

const NODES_BELOW = 200;
const NODES_ABOVE = 40;
const NODES_TO_END = 1000;
const PROSE_LINES_BELOW = 3;
const LONGEST_LINE = 160;

const MENTIONS_A_CLUE = /aut(?:h?or|eur)|by-?line|writer|username|dat(?:e|um)|time|publi|posted|comment|related/i;
const OTHER_TEXTS =
  /related|(?:^|\s)(?:comments?|reviews?)(?:[-_]?(?:list|area|body|section|wrapper|container))?(?:\s|$)/i;
const SKIPPED = new Set(['nav', 'figcaption', 'svg', 'select']);

/** Reads on from one node, no further than its callers need. */
class Stretch {
  readonly clues: Clue[] = [];
  /** Where the latest line of prose stands. */
  prose: Node | null = null;
  private line = '';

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
      this.nodesLeft--;
      this.node = this.enter(this.node) ?? this.leave(this.node);
    }
    return index < this.clues.length;
  }

  /** Returns the first child, if the contents are worth reading. */
  private enter(node: Node): Node | null {
    if (!node.isElement) {
      if (!node.isBlank && this.line.length <= LONGEST_LINE) this.add(node.chars);
      return null;
    }
    const { name, attributes } = node;
    const box = tagBox(node);
    if (endsLine(box)) this.endLine();
    if (box === DROPPED || SKIPPED.has(name)) return null;
    if (node.first === null && name !== 'meta' && name !== 'time') return null;
    if (name === 'time' || attributes.mayMention(MENTIONS_A_CLUE)) {
      if (OTHER_TEXTS.test(`${attributes.get('class')} ${attributes.get('id')}`)) return null;
      this.clues.push(node);
    }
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

  /** Runs are set apart, since a stylesheet often does that for the parts of a byline. */
  private add(run: string): void {
    const text = run.trim();
    if (text !== '') this.line += this.line === '' ? text : ` ${text}`;
  }

  private endLine(): void {
    if (this.line.length > LONGEST_LINE) {
      this.proseLeft--;
      this.prose = this.node;
    } else if (this.line !== '') this.clues.push(collapsed(this.line));
    this.line = '';
  }
}

function nodeBefore(node: Node): Node {
  let before = node.previous;
  if (before === null) return node.parent ?? node;
  while (before.isElement && before.last !== null) before = before.last;
  return before;
}

function stretchAbove(heading: Element): Stretch {
  let from: Node = heading;
  for (let count = 0; count < NODES_ABOVE; count++) from = nodeBefore(from);
  const stretch = new Stretch(from, heading.first, NODES_ABOVE + 1);
  stretch.reaches(Number.POSITIVE_INFINITY);
  stretch.clues.reverse();
  return stretch;
}

/** The rest of the smallest element that holds both the headline and its first paragraphs. */
function stretchToEnd(heading: Element, below: Stretch): Stretch {
  below.reaches(Number.POSITIVE_INFINITY);
  if (below.prose === null) return new Stretch(null, null, 0);
  let article = heading;
  while (article.parent !== null && article.end !== -1 && article.end < below.prose.start) article = article.parent;
  const isPast = below.node !== null && article.end !== -1 && below.node.start >= article.end;
  return new Stretch(isPast ? null : below.node, nodeAfter(article, null), NODES_TO_END);
}

/** The stretches around a headline. Without one, the page's start stands in. */
export class Nearby {
  private readonly stretches: Partial<Record<Place, Stretch>> = {};

  constructor(private readonly heading: Element) {}

  /** The first result of `read`, going away from the headline. */
  first<Value>(place: Place, read: (clue: Clue, previous: Clue | undefined) => Value | null): Value | null {
    const stretch = this.stretchAt(place);
    for (let index = 0; stretch.reaches(index); index++) {
      const value = read(stretch.clues[index] as Clue, stretch.clues[place === 'above' ? index + 1 : index - 1]);
      if (value !== null) return value;
    }
    return null;
  }

  private stretchAt(place: Place): Stretch {
    const { heading, stretches } = this;
    stretches.below ??= new Stretch(
      heading.first?.next ?? nodeAfter(heading, null),
      null,
      NODES_BELOW,
      PROSE_LINES_BELOW,
    );
    if (place === 'below') return stretches.below;
    stretches[place] ??= place === 'above' ? stretchAbove(heading) : stretchToEnd(heading, stretches.below);
    return stretches[place];
  }
}

/** The attributes by which an element says what it holds. */
export function labelsOf({ attributes }: Element): string {
  return `${attributes.get('itemprop') ?? ''} ${attributes.get('rel') ?? ''} ${attributes.get('class') ?? ''} ${attributes.get('id') ?? ''}`;
}
