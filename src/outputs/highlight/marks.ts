// Where marks go. Each lies within one text node, so it holds no tag and nests properly however broken the page is.
// None goes where it would show as text, be dropped, or move the text around it.
import { DecodingMode } from 'entities/decode';
import { type Layout, NestedRanges, type Range, type Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { isUnspaced } from '../../core/layout/words.js';
import { type Document, type Element, nextNode, type Text } from '../../core/parse/tree.js';
import { Contents, INLINE, Role } from '../../core/style/box.js';
import { codePointEnd, endOfMatch } from '../../core/text/char.js';
import { remembered } from '../../core/text/memoize.js';
import { byName } from '../../core/text/name-table.js';
import { referenceAt } from '../../core/text/reference.js';
import { merged } from './read-ranges.js';

const HOLDS_ONLY_TEXT = new Set(
  'textarea title script style iframe noembed noframes noscript option template'.split(' '),
);

/**
 * Whether the source inside these elements takes marks, wherever the parser has put its text.
 * Text that strays between cells is moved out of its table, but a space between two marks would stay behind.
 */
const TAKES_MARKS = byName({ 'select table': false, 'td th caption': true });

/** Text such as `<a@example.com>`, which is a tag to a browser, and would be to us with a mark inside. */
const LIKE_A_TAG = /<[a-z][^<>]*>/iy;

function zonesOf({ root, html }: Document): NestedRanges<Range & { takesMarks: boolean }> {
  const zones = [];
  for (let node = root.first; node !== null; node = nextNode(node, root)) {
    const { start } = node;
    if (node.isElement) {
      const takesMarks = node.isHtml ? TAKES_MARKS.get(node.name) : undefined;
      if (takesMarks !== undefined) zones.push({ start, end: node.end === -1 ? html.length : node.end, takesMarks });
    } else if (!node.isBlank && endOfMatch(LIKE_A_TAG, html, start) !== -1) {
      zones.push({ start, end: LIKE_A_TAG.lastIndex, takesMarks: false });
    }
  }
  return new NestedRanges(zones);
}

/** Makes the test of whether a mark can start at a position in a text node. Positions must be asked about in order. */
function markableTest({ document, styles }: Page): (text: Text, position: number) => boolean {
  const zones = zonesOf(document);
  const contentsOf = new Map<Element, Contents>();
  return (text, position) => {
    const parent = text.parent as Element;
    if (!parent.isHtml || HOLDS_ONLY_TEXT.has(parent.name) || !text.hadEntitiesDecoded) return false;
    if (zones.at(position)?.takesMarks === false) return false;
    // A last `</` is text only for as long as nothing follows it.
    if (document.html.endsWith('</') && text.end >= document.html.length - 1) return false;
    // In a flex or grid container, a mark would be a block of its own.
    return remembered(contentsOf, parent, () => styles.boxOf(parent, INLINE).contents) === Contents.Any;
  };
}

/** What a layout must record for `marksOf`, besides offsets. */
export const MARK_ROLES = Role.Formula;

const SPACE = /[^\S\n]/;
const SOURCE_OF_SPACE = /[\s&]/;

interface Mark extends Range {
  node: Text;
}

/** Where the character, entity or line break ends that starts at `start`. */
function endInSource(html: string, start: number): number {
  if (html.startsWith('\r\n', start)) return start + 2;
  const reference = html[start] === '&' ? referenceAt(html, start, DecodingMode.Legacy) : null;
  return reference === null ? codePointEnd(html, start + 1) : start + reference.length;
}

/** A newline amid Chinese or Japanese is no space, but would be one if a mark left it alone between two tags. */
function vanishes(character: string, text: string, index: number): boolean {
  return character.trim() === '' && isUnspaced(text.charAt(index - 1), 0) && isUnspaced(text.charAt(index), 0);
}

/** Adds a mark for each of the ranges, from `first` on, that holds some of the span's text or of its spaces. */
function addMarks(marks: Mark[], span: Span, layout: Layout, html: string, ranges: Range[], first: number): void {
  const node = span.node as Text;
  const offsetOf = (index: number): number => layout.offsets?.[index] ?? -1;
  const isInNode = (index: number): boolean => offsetOf(index) >= node.start && offsetOf(index) < node.end;
  // What is inserted has the position of a tag, and one that the parser implies can have that of text.
  const isOwnSpace = (index: number): boolean =>
    isInNode(index) && SPACE.test(layout.text[index] as string) && SOURCE_OF_SPACE.test(html[offsetOf(index)] ?? '');
  const isShown = (index: number): boolean =>
    index >= span.start && index < span.end ? isInNode(index) && layout.text[index] !== '\n' : isOwnSpace(index);
  let spanEnd = span.end;
  while (isOwnSpace(spanEnd)) spanEnd++;
  for (let index = first; index < ranges.length && (ranges[index] as Range).start < spanEnd; index++) {
    const range = ranges[index] as Range;
    let start = Math.max(range.start, span.previousEnd);
    let end = Math.min(range.end, spanEnd);
    while (start < end && !isShown(start)) start++;
    while (start < end && !isShown(end - 1)) end--;
    if (start === end) continue;
    const takesStart = start === span.start && vanishes(node.chars.charAt(0), layout.text, start);
    const takesEnd = end === span.end && vanishes(node.chars.slice(-1), layout.text, end);
    marks.push({
      node,
      start: takesStart ? node.start : offsetOf(start),
      end: takesEnd ? node.end : endInSource(html, offsetOf(end - 1)),
    });
  }
}

/** The stretches of the source to mark, in order, for ranges of the text that are in order. */
export function marksOf(layout: Layout, page: Page, textRanges: readonly Range[]): Range[] {
  // No range is left to start or end inside a surrogate pair, or to hold nothing.
  const edge = (index: number): number => codePointEnd(layout.text, index);
  const ranges = textRanges
    .filter(({ start, end }) => start < end)
    .map(({ start, end }) => ({ start: edge(start) === start ? start : start - 1, end: edge(end) }));
  const marks: Mark[] = [];
  let first = 0;
  for (const span of layout.spans) {
    // A script that typesets a formula needs it in one piece.
    if (span.node.isElement || span.parent?.is(Role.Formula)) continue;
    while (first < ranges.length && (ranges[first] as Range).end <= span.previousEnd) first++;
    addMarks(marks, span, layout, page.document.html, ranges, first);
  }
  const isMarkable = markableTest(page);
  // Text need not come in the order of its source.
  marks.sort((a, b) => a.start - b.start);
  return merged(marks.filter(({ node, start }) => isMarkable(node, start)));
}
