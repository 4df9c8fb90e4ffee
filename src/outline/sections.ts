import { type Layout, type Span, textWithout } from '../layout/layout.js';
import type { Document } from '../parse/tree.js';
import type { Section } from '../record.js';
import { Role } from '../style/box.js';
import { onOneLine, shorten } from '../text/shorten.js';
import { Anchors } from './anchors.js';

const NO_PART_OF_A_HEADING = Role.Url | Role.NoteMarker;
/** What a layout must record for `sectionsOf`. */
export const SECTION_ROLES = Role.Heading | Role.Term | Role.TermList | Role.Aside | NO_PART_OF_A_HEADING;

const DEEPEST_LEVEL = 6;
/** Every section below a heading repeats it. */
const LONGEST_IN_PATH = 300;

/** A heading, or the term of an entry. */
interface Opener {
  span: Span;
  /** For a term, its list. */
  list: Span | null;
  omitted: Span[];
}

/** A section that later ones can lie in. */
interface Parent {
  section: Section;
  /** For an entry, the list at whose end it is over. */
  list: Span | null;
}

function findOpeners({ spans }: Layout, anchors: Anchors): Opener[] {
  const openers: Opener[] = [];
  const lists: Span[] = [];
  let asideEnd = 0;
  for (const span of spans) {
    const last = openers.at(-1);
    while (lists.length > 0 && (lists.at(-1) as Span).end <= span.start) lists.pop();
    if (span.is(Role.TermList)) lists.push(span);
    if (span.is(Role.Aside)) asideEnd = Math.max(asideEnd, span.end);
    if (span.is(NO_PART_OF_A_HEADING) && last !== undefined && span.start < last.span.end) last.omitted.push(span);
    if (span.isEmpty || span.start < asideEnd) continue;
    if (!span.is(Role.Heading) && !(span.is(Role.Term) && anchors.on(span.element) !== null)) continue;
    // Of headings that start together, one inside the other, the innermost counts.
    if (last?.span.start === span.start) openers.pop();
    openers.push({ span, list: span.is(Role.Heading) ? null : (lists.at(-1) ?? span), omitted: [] });
  }
  return openers;
}

class Outline {
  readonly sections: Section[] = [];
  private readonly top: Section = { heading: '', level: 0, path: [], anchor: null, start: 0, end: 0 };
  private readonly parents: Parent[] = [];
  private current = this.top;

  constructor(private readonly text: string) {}

  open({ span, list }: Opener, heading: string, anchor: string | null): void {
    this.endAt(span.previousEnd);
    const { parents } = this;
    const isOver = ({ section, list: itsList }: Parent): boolean =>
      list === null
        ? section.level >= span.box.level
        : itsList === list || (itsList !== null && section.level === DEEPEST_LEVEL);
    while (parents.length > 0 && isOver(parents.at(-1) as Parent)) parents.pop();
    const above = parents.at(-1)?.section ?? this.top;
    const level = list === null ? span.box.level : Math.min(above.level + 1, DEEPEST_LEVEL);
    const path = [...above.path, heading.length > LONGEST_IN_PATH ? shorten(heading, LONGEST_IN_PATH, '…') : heading];
    this.current = { heading, level, path, anchor, start: span.start, end: span.end };
    parents.push({ section: this.current, list });
  }

  /** Ends the current section. If a list of entries ends first, the section around that list goes on after it. */
  endAt(end: number): void {
    for (let list = this.parents.at(-1)?.list; list && list.end <= end; list = this.parents.at(-1)?.list) {
      this.add(list.end);
      this.parents.pop();
      const { level, path, anchor } = this.parents.at(-1)?.section ?? this.top;
      const start = this.firstInkFrom(list.end, end);
      this.current = { heading: path.at(-1) ?? '', level, path: [...path], anchor, start, end };
    }
    this.add(end);
  }

  private add(end: number): void {
    this.current.end = end;
    if (end > this.current.start) this.sections.push(this.current);
  }

  private firstInkFrom(start: number, end: number): number {
    return end - this.text.slice(start, end).trimStart().length;
  }
}

export function sectionsOf(layout: Layout, document: Document): Section[] {
  const { text, spans } = layout;
  const anchors = new Anchors(document);
  const openers = findOpeners(layout, anchors);
  const outline = new Outline(text);
  for (const [index, opener] of openers.entries()) {
    const { span, omitted } = opener;
    const end = Math.min(span.end, openers[index + 1]?.span.previousEnd ?? text.length);
    const heading = onOneLine(textWithout(text, { start: span.start, end }, omitted));
    outline.open(opener, heading, anchors.of(span.element));
  }
  // The list of footnotes belongs to no section.
  const last = spans.at(-1);
  outline.endAt(last?.roles === (Role.Url | Role.Block) ? last.previousEnd : text.length);
  return outline.sections;
}
