// What a reader of the HTML sees that its text does not hold: the room between lines, bold type and sizes.
// It reads CSS that the layout did not need, so it is asked only where the answer could change something.
import { inlineValue } from '../../core/css/inline-styles.js';
import { sizeOf } from '../../core/css/lengths.js';
import { BOLD_WEIGHT } from '../../core/css/properties.js';
import { countStartingBefore, type Layout, lastStartingBefore, type Span } from '../../core/layout/layout.js';
import { onlyChild } from '../../core/parse/nearby.js';
import type { Element } from '../../core/parse/tree.js';
import { Display, Role } from '../../core/style/box.js';
import type { Styles } from '../../core/style/styles.js';
import { Char, codeAt } from '../../core/text/char.js';
import type { Line } from './line.js';

/** The bound keeps nesting from making a look slow. */
const MOST_LEVELS = 24;
const HAS_MARGINS = /^(?:p|h\d|[oud]l|blockquote|pre|figure)$/;
const USUAL_MARGIN = 16;
const USUAL_WIDTH = 600;
const BOLD_TAG = /^(?:b|strong|th|dt|h\d)$/;

/** In pixels, as it is written on the element. NaN if it is not. */
export function sideOf(element: Element, side: 'width' | 'height'): number {
  const attribute = element.attributes.get(side) ?? '';
  const pixels = sizeOf(attribute) || sizeOf(inlineValue(element, side) ?? '');
  return pixels || (side === 'width' && [attribute, inlineValue(element, side)].includes('100%') ? USUAL_WIDTH : NaN);
}

/** A template's loop or condition, which takes no room. */
export function isBetweenRows(span: Span | null): boolean {
  return span?.is(Role.Placeholder) === true && span.parent?.is(Role.Table) === true;
}

export class Screen {
  constructor(
    private readonly layout: Layout,
    private readonly styles: Styles,
  ) {}

  /**
   * The pixels between a line and the text above it, counted only until they reach `enough`.
   * NaN where `br` sets the two apart, they stand side by side, or the upper one is a term.
   */
  roomAbove({ start }: Line, enough = Infinity): number {
    const { spans, text } = this.layout;
    let endAbove = start;
    while (endAbove > 0 && codeAt(text, endAbove - 1) <= Char.Space) endAbove--;
    let next = countStartingBefore(spans, endAbove);
    const edges: [block: Span, side: 'Top' | 'Bottom'][] = [];
    let span = spans[next - 1] ?? null;
    if (isBetweenRows(span)) return NaN;
    for (let level = 0; span !== null && span.end <= start && level < MOST_LEVELS; level++, span = span.parent) {
      if (span.is(Role.Cell | Role.Term) && (span.parent?.end ?? Infinity) > start) return NaN;
      if (span.is(Role.Block) && span.end >= endAbove) edges.push([span, 'Bottom']);
    }
    let [room, margin] = [0, 0];
    for (let block = spans[next]; block !== undefined && block.start <= start; block = spans[++next]) {
      if (isBetweenRows(block)) return NaN;
      if (!block.is(Role.Block)) continue;
      // What holds no text is a spacer, unless it is a cell beside text.
      if (block.end > start) edges.push([block, 'Top']);
      else if (!block.is(Role.Cell)) room += sideOf(block.element, 'height') || 0;
      else if (block.parent?.isEmpty) room += sideOf(block.element, 'height') || USUAL_MARGIN;
      // A block that opens an item or a definition adds no room.
      if (block.box.display === Display.Item && block.end > start) break;
    }
    const isTight = edges.every(([{ box }]) => box.display < Display.Block);
    if (edges.length === 0 || (isTight && text.slice(endAbove, start).includes('\n\n'))) return NaN;
    for (const [{ element, box }, side] of edges) {
      if (room + margin >= enough || box.display === Display.Row) continue;
      const style = this.styles.styleOf(element);
      const usual = box.display === Display.Block && HAS_MARGINS.test(element.name) ? USUAL_MARGIN : 0;
      // Paddings add up, and margins overlap. One of `auto` only centres a block.
      margin = Math.max(margin, (style[`margin${side}`] ?? usual) || 0);
      room += style[`padding${side}`] || 0;
    }
    return room + margin;
  }

  /** The innermost span that is exactly this line. */
  spanOf({ start, text }: Pick<Line, 'start' | 'text'>): Span | undefined {
    const span = lastStartingBefore(this.layout.spans, start + 1);
    return span?.start === start && span.end === start + text.length ? span : undefined;
  }

  /** Whether all of a line is, and it is no link or button. */
  isBold(line: Pick<Line, 'start' | 'text'>): boolean {
    const block = this.spanOf(line);
    if (block?.parent?.is(Role.Link)) return false;
    let isBold = false;
    let element = block?.element ?? null;
    for (let level = 0; element !== null && level < MOST_LEVELS; level++, element = onlyChild(element)) {
      if (element.name === 'a') return false;
      // Reading a whole style is slow, and most set no weight.
      const weight = /weight/i.test(element.attributes.get('style') ?? '') && inlineValue(element, 'font-weight');
      isBold = weight ? BOLD_WEIGHT.test(weight) : isBold || BOLD_TAG.test(element.name);
    }
    return isBold;
  }
}
