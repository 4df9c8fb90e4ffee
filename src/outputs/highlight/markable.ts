// Where a `<mark>` would show as text, be dropped, or move the text around it.
import type { Range } from '../../core/layout/layout.js';
import { NestedRanges } from '../../core/layout/ranges.js';
import type { Page } from '../../core/layout/walk.js';
import { type Document, type Element, nextNode, type Text } from '../../core/parse/tree.js';
import { Contents, INLINE } from '../../core/style/box.js';
import { endOfMatch } from '../../core/text/char.js';
import { remembered } from '../../core/text/memoize.js';
import { byName } from '../../core/text/name-table.js';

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
export function markableTest({ document, styles }: Page): (text: Text, position: number) => boolean {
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
