// Cuts a passage that is too large for one chunk. A chunk takes as many sentences as fit, and then gives back
// the start of any larger unit that the next chunk can hold whole, and any lead-in to what that chunk starts with.
import { countStartingBefore, type Range, type Span } from '../../core/layout/layout.js';
import { codePointEnd, nextNonSpace } from '../../core/text/char.js';
import { shorten, WORD_CONTEXT } from '../../core/text/shorten.js';
import type { Section } from '../../page/types.js';
import { type Boundaries, boundariesOf, type Ends, indexAfter, withIndent } from './boundaries.js';
import type { Ruler } from './ruler.js';

/** More in a row are a list, such as the labels of a form. */
const MOST_LEAD_INS = 12;

/** What no chunk runs out of: a section, together with the headings before it that have no text of their own. */
export interface Passage extends Range {
  sections: Section[];
  /** Where its own text starts. */
  headingEnd: number;
}

/** What all passages of a page are cut with. */
export interface Tools {
  text: string;
  /** Code, rows and items, in order. */
  wholes: readonly Span[];
  isLeadInEnd(position: number): boolean;
  size: Ruler;
  overlap: Ruler | null;
}

export class Cutter {
  private readonly boundaries: Boundaries;
  /** Where the text starts that no chunk has yet. */
  private rest: number;

  constructor(
    private readonly tools: Tools,
    private readonly passage: Passage,
  ) {
    this.boundaries = boundariesOf(tools.text, passage);
    this.rest = nextNonSpace(tools.text, passage.start);
  }

  *ranges(): Generator<Range> {
    const { text } = this.tools;
    let start = Math.max(this.passage.start, withIndent(text, this.rest));
    for (;;) {
      // An overlap or indentation ahead of the rest is given up if it leaves no room.
      const withStart = start < this.rest ? this.takeSentences(start) : null;
      const range = withStart ?? this.takeSentences(this.rest) ?? this.takeWords(this.rest);
      yield range;
      this.rest = nextNonSpace(text, range.end);
      if (this.rest >= this.passage.end) return;
      start = this.overlapOf(range)?.start ?? Math.max(range.end, withIndent(text, this.rest));
    }
  }

  private takeSentences(start: number): Range | null {
    const { size } = this.tools;
    const { sentences, lines, blocks } = this.boundaries;
    const first = indexAfter(sentences, this.rest);
    const rangeAt = (step: number): Range => ({ start, end: sentences[first + step] as number });
    const most = size.longestFitting(sentences.length - first, rangeAt);
    if (most === null) return null;
    const whole = this.wholeAround(most.end);
    if (whole !== null && whole.start <= this.rest) return start < this.rest ? null : most;
    const cut = whole === null ? most.end : this.trimmedEnd(whole.start);
    const end = this.cutBefore(blocks, cut) ?? this.cutBefore(lines, cut);
    const range = end === null && this.endsLeadIn(cut) ? this.takeAroundLeadIn(start, cut) : { start, end: end ?? cut };
    // A tokenizer can count more in a text than in one that goes on from it.
    return range === null || range.end === most.end || size.fits(range) ? range : most;
  }

  /** Where what follows a lead-in does not fit. Null if it would without the overlap. */
  private takeAroundLeadIn(start: number, cut: number): Range | null {
    const next = this.nextUnit(cut);
    const earlier = this.cutAt(cut, next?.end ?? cut);
    if (earlier !== null) return { start, end: earlier };
    if (next === null) return this.takeWords(start);
    return start < this.rest && this.tools.size.fits({ start: this.rest, end: next.end }) ? null : { start, end: cut };
  }

  /** The outermost code, row or item that `cut` would divide although it fits. */
  private wholeAround(cut: number): Range | null {
    const { wholes, size } = this.tools;
    const divided = wholes
      .slice(countStartingBefore(wholes, this.rest), countStartingBefore(wholes, cut))
      .map(({ start, end }) => ({ start, end: Math.min(end, this.passage.end) }))
      .filter(({ end }) => end > cut)
      .reverse();
    return size.longestFitting(divided.length, (index) => divided[index] as Range);
  }

  /** The cut ahead of the block or line that `cut` would divide, if the next chunk can hold that whole. */
  private cutBefore(units: Ends, cut: number): number | null {
    const index = indexAfter(units, cut);
    const earlier = units[index - 1] ?? 0;
    if (earlier === cut) return this.endsLeadIn(cut) ? null : cut;
    return this.cutAt(earlier, units[index] as number);
  }

  /** The cut at `position` or ahead of the lead-ins that end there, if the next chunk can hold all from it to `end`. */
  private cutAt(position: number, end: number): number | null {
    const { lines, sentences } = this.boundaries;
    if (!this.endsLeadIn(position)) return this.canCutAt(position, end) ? position : null;
    for (const units of [lines, sentences]) {
      let index = indexAfter(units, position - 1) - 1;
      let earlier = units[index] ?? 0;
      while (earlier > this.rest && this.endsLeadIn(earlier)) earlier = units[--index] ?? 0;
      if (earlier <= this.rest) continue;
      const whole = this.wholeAround(earlier);
      const cut = whole === null ? earlier : this.trimmedEnd(whole.start);
      if (!this.endsLeadIn(cut) && this.canCutAt(cut, end)) return cut;
    }
    return null;
  }

  private canCutAt(cut: number, end: number): boolean {
    const { text, size } = this.tools;
    if (cut <= Math.max(this.rest, this.passage.headingEnd)) return false;
    return size.fits({ start: nextNonSpace(text, cut), end }) && this.wholeAround(cut) === null;
  }

  private endsLeadIn(cut: number): boolean {
    const { isLeadInEnd } = this.tools;
    const { lines } = this.boundaries;
    if (cut < this.passage.headingEnd || cut >= (lines.at(-1) as number) || !isLeadInEnd(cut)) return false;
    const index = indexAfter(lines, cut);
    return index <= MOST_LEAD_INS || !lines.slice(index - 1 - MOST_LEAD_INS, index).every(isLeadInEnd);
  }

  /** The code, row, item or sentence after `cut`. Null if that has to be divided in any case. */
  private nextUnit(cut: number): Range | null {
    const { text, size } = this.tools;
    const { sentences } = this.boundaries;
    const start = nextNonSpace(text, cut);
    const sentence = { start, end: sentences[indexAfter(sentences, cut)] as number };
    return this.wholeAround(start + 1) ?? (size.fits(sentence) ? sentence : null);
  }

  /** Cuts between cells, else words, else graphemes, else code points. */
  private takeWords(start: number): Range {
    const { text, size } = this.tools;
    const rangeAt = (index: number): Range => ({ start, end: codePointEnd(text, start + index + 1) });
    const most = size.longestFitting(this.passage.end - start, rangeAt) ?? rangeAt(0);
    const words = shorten(text.slice(start, most.end + WORD_CONTEXT), most.end - start, '');
    const lastCell = words.lastIndexOf('\t');
    const range = { start, end: this.trimmedEnd(start + (lastCell > words.length / 2 ? lastCell : words.length)) };
    return range.end > this.rest && size.fits(range) ? range : most;
  }

  /** The last sentences of a chunk, to be repeated. They are never all of it and never its heading. */
  private overlapOf({ start, end }: Range): Range | null {
    const { text, overlap } = this.tools;
    if (overlap === null) return null;
    const { sentences } = this.boundaries;
    const first = indexAfter(sentences, Math.max(start, this.passage.headingEnd - 1));
    const last = indexAfter(sentences, end) - 1;
    if (last <= first || sentences[last] !== end) return null;
    const startAt = (step: number): number =>
      withIndent(text, nextNonSpace(text, sentences[last - step - 1] as number));
    return overlap.longestFitting(last - first, (step) => ({ start: startAt(step), end }));
  }

  /** Where the last character before `position` ends that is not whitespace. */
  private trimmedEnd(position: number): number {
    return this.rest + this.tools.text.slice(this.rest, position).trimEnd().length;
  }
}
