// A byline and a date stand by the headline, or at the end of its article. Only those bounded stretches are searched.
import { collapseWhitespace, stepsFor } from '../parse/nearby.js';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { DROPPED } from '../style/box.js';
import { tagBox } from '../style/tag-boxes.js';
import { attributeOf, endsLine, labelsOf } from './field-text.js';

/** An element whose tag or attributes speak of an author or a date, or a line that is too short to be prose. */
export type Clue = ({ element: Element; labels: string } | { element: null; line: string }) & {
  /** May say what the clue is, as in "Updated:". */
  lineBefore: string;
};
export type Place = 'below' | 'above' | 'end';

const NODES_BELOW = 130;
const NODES_ABOVE = 26;
const NODES_TO_END = 650;
const PROSE_LINES_BELOW = 3;
const LONGEST_LINE = 160;

const SAYS_A_CLUE = /aut(?:h?or|eur)|by-?line|writer|username|dat(?:e|um)|time|publi|posted|comment|related/i;
const OTHER_TEXTS =
  /related|(?:^|\s)(?:comments?|reviews?)(?:[-_]?(?:list|area|body|section|wrapper|container))?(?:\s|$)/i;
const SKIPPED = new Set(['nav', 'figcaption', 'svg', 'select']);

const PROFILE_URL = /\/aut(?:h?or|eur)(?:s|en)?\/./;

export function isProfileLink(element: Element): boolean {
  return element.name === 'a' && PROFILE_URL.test(attributeOf(element, 'href'));
}

/** Reads on from one node, no further than its callers need. */
class Stretch {
  readonly clues: Clue[] = [];
  /** Where the latest line of prose stands. */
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

  /** Returns the first child, if the contents are worth reading. */
  private enter(node: Node): Node | null {
    if (!node.isElement) {
      if (!node.isBlank && this.line.length <= LONGEST_LINE) this.add(node.chars);
      return null;
    }
    const { name } = node;
    const box = tagBox(node);
    if (endsLine(box)) this.endLine();
    if (box === DROPPED || SKIPPED.has(name)) return null;
    if (node.first === null && name !== 'meta' && name !== 'time') return null;
    const labels = labelsOf(node);
    if (name === 'time' || SAYS_A_CLUE.test(labels) || isProfileLink(node)) {
      if (OTHER_TEXTS.test(labels)) return null;
      this.clues.push({ element: node, labels, lineBefore: this.lineBefore });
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
    if (this.line === '') return;
    const line = this.line.length > LONGEST_LINE ? '' : collapseWhitespace(this.line);
    if (line !== '') this.clues.push({ element: null, line, lineBefore: this.lineBefore });
    else {
      this.proseLeft--;
      this.prose = this.node;
    }
    this.lineBefore = line;
    this.line = '';
  }
}

function nodeBefore(node: Node): Node {
  let before = node.previous;
  if (before === null) return node.parent ?? node;
  while (before.isElement && before.last !== null) before = before.last;
  return before;
}

function stretchAbove(heading: Node): Stretch {
  let from = heading;
  for (let count = 0; count < NODES_ABOVE; count += stepsFor(from)) from = nodeBefore(from);
  const stretch = new Stretch(from, heading, NODES_ABOVE);
  stretch.reaches(Number.POSITIVE_INFINITY);
  return stretch;
}

/** The rest of the smallest element that holds both the headline and its first paragraphs. */
function stretchToEnd(heading: Node, below: Stretch): Stretch {
  below.reaches(Number.POSITIVE_INFINITY);
  if (below.prose === null) return new Stretch(null, null, 0);
  let article = heading;
  while (article.parent !== null && article.end !== -1 && article.end < below.prose.start) article = article.parent;
  const isPast = below.node !== null && article.end !== -1 && below.node.start >= article.end;
  return new Stretch(isPast ? null : below.node, nodeAfter(article, null), NODES_TO_END);
}

/** Where the running text begins: at the first long text, or else with the body. */
function startOfText(root: Element): Node {
  const head = (root.last as Element).first as Element;
  let node = nodeAfter(head, null);
  for (let seen = 0; node !== null && seen < NODES_TO_END; ) {
    seen += stepsFor(node);
    if (!node.isElement && !node.isBlank && node.chars.trim().length > LONGEST_LINE) return node;
    node = node.isElement && tagBox(node) === DROPPED ? nodeAfter(node, null) : nextNode(node, null);
  }
  return head;
}

/** The stretches around a headline. Without one, the start of the running text stands in. */
export class Nearby {
  private readonly stretches: Partial<Record<Place, Stretch>> = {};

  constructor(
    private heading: Node | null,
    private readonly root: Element,
  ) {}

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

  private stretchAt(place: Place): Stretch {
    this.heading ??= startOfText(this.root);
    const { heading, stretches } = this;
    stretches.below ??= new Stretch(nodeAfter(heading, null), null, NODES_BELOW, PROSE_LINES_BELOW);
    if (place === 'below') return stretches.below;
    stretches[place] ??= place === 'above' ? stretchAbove(heading) : stretchToEnd(heading, stretches.below);
    return stretches[place];
  }
}
