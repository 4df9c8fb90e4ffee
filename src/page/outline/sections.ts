import { isDataTable } from '../../core/layout/data-or-layout.js';
import { type Layout, NestedRanges, type Span, textWithout } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { elementAfter, elementBefore, findAbove } from '../../core/parse/nearby.js';
import { ResultLimit } from '../../core/result-limit.js';
import { Role } from '../../core/style/box.js';
import { remembered } from '../../core/text/memoize.js';
import { onOneLine, shorten } from '../../core/text/shorten.js';
import type { Section } from '../types.js';
import { Anchors } from './anchors.js';

const NO_PART_OF_A_HEADING = Role.Url | Role.NoteMarker;
/** What a layout must record for `sectionsOf`. */
export const SECTION_ROLES = Role.Heading | Role.Term | Role.TermList | Role.Aside | Role.Table | NO_PART_OF_A_HEADING;

const DEEPEST_LEVEL = 6;
/** Every section below a heading repeats it. */
const LONGEST_IN_PATH = 300;

/** A heading, or the term of an entry. */
interface Opener {
  span: Span;
  /** For a term, its list. */
  list: Span | null;
  anchor: string | null;
  omitted: Span[];
}

/** A section that later ones can lie in. */
interface Parent {
  section: Section;
  /** For an entry, the list at whose end it is over. */
  list: Span | null;
}

/** A heading that has a row to itself is the title of the rows below it. */
function isInCellBesideOthers({ element }: Span): boolean {
  const cell = findAbove(element, ({ name }) => name === 'td' || name === 'th');
  return cell !== null && (elementBefore(cell) ?? elementAfter(cell)) !== null;
}

function findOpeners({ spans }: Layout, page: Page): Opener[] {
  const anchors = new Anchors(page.document);
  const openers: Opener[] = [];
  const outlining = spans.filter((span) => span.is(SECTION_ROLES));
  const lists = new NestedRanges(outlining.filter((span) => span.is(Role.TermList)));
  const tables = new NestedRanges(outlining.filter((span) => span.is(Role.Table)));
  const holdsData = new Map<Span, boolean>();
  let asideEnd = 0;

  function isValueOfTable(span: Span): boolean {
    const table = tables.at(span.start);
    if (table === undefined || !isInCellBesideOthers(span)) return false;
    return remembered(holdsData, table, () => isDataTable(table.element, page));
  }

  for (const span of outlining) {
    const last = openers.at(-1);
    if (span.is(Role.Aside)) asideEnd = Math.max(asideEnd, span.end);
    if (span.is(NO_PART_OF_A_HEADING) && last !== undefined && span.start < last.span.end) last.omitted.push(span);
    if (span.isEmpty || span.start < asideEnd) continue;
    const isHeading = span.is(Role.Heading);
    if (isHeading ? isValueOfTable(span) : !span.is(Role.Term)) continue;
    const anchor = isHeading ? anchors.ofHeading(span.element) : anchors.ofTerm(span.element);
    if (!isHeading && anchor === null) continue;
    // Of headings that start together, one inside the other, the innermost counts.
    if (last?.span.start === span.start) openers.pop();
    openers.push({ span, list: isHeading ? null : (lists.at(span.start) ?? span), anchor, omitted: [] });
  }
  return openers;
}

class Outline {
  readonly sections: Section[] = [];
  private readonly top: Section = { heading: '', level: 0, path: [], anchor: null, start: 0, end: 0 };
  private readonly parents: Parent[] = [];
  private current = this.top;

  constructor(private readonly text: string) {}

  open({ span, list, anchor }: Opener, heading: string): void {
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
      const start = end - this.text.slice(list.end, end).trimStart().length;
      this.current = { heading: path.at(-1) ?? '', level, path: [...path], anchor, start, end };
    }
    this.add(end);
  }

  private add(end: number): void {
    this.current.end = end;
    if (end > this.current.start) this.sections.push(this.current);
  }
}

export function sectionsOf(layout: Layout, page: Page): Section[] {
  const { text, spans } = layout;
  const openers = findOpeners(layout, page);
  const outline = new Outline(text);
  for (const [index, opener] of openers.entries()) {
    const { span, omitted } = opener;
    const end = Math.min(span.end, openers[index + 1]?.span.previousEnd ?? text.length);
    const heading = onOneLine(textWithout(text, { start: span.start, end }, omitted));
    outline.open(opener, heading);
  }
  // The list of footnotes belongs to no section.
  const last = spans.at(-1);
  outline.endAt(last?.roles === (Role.Url | Role.Block) ? last.previousEnd : text.length);
  const limit = new ResultLimit(page.document.html, "The sections' paths", 'Exclude the long headings, or use toText.');
  for (const { path, anchor } of outline.sections)
    limit.add(path.reduce((sum, heading) => sum + heading.length, anchor?.length ?? 0));
  return outline.sections;
}
