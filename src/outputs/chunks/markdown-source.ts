// Markdown chunks are cut from Markdown's own layout, in which a picture without alt text has a place too.
import { lastStartingBefore, type Range, type Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { PerLink } from '../../core/links/link-targets.js';
import { Role } from '../../core/style/box.js';
import { codePointEnd } from '../../core/text/char.js';
import { memoize } from '../../core/text/memoize.js';
import { SECTION_ROLES, sectionsOf } from '../../page/outline/sections.js';
import type { Row } from '../../page/tables/grid.js';
import { MarkdownPage } from '../markdown/markdown-page.js';
import { writeMarkdown } from '../markdown/writer.js';
import { align } from './alignment.js';
import type { Contexts } from './contexts.js';
import { type ChunkSource, CUT_ROLES } from './cuts.js';
import { Ruler } from './ruler.js';
import type { ChunkSettings } from './types.js';

/** The most of a chunk that the repeated header of a table may take, where rows have to be cut. */
const HEADER_SHARE = 2 / 3;
/** A link or image whose words and address take at most this much of a chunk fits, and need not be written to see that. */
const SMALL_SHARE = 1 / 4;

/** The tables, images and links whose markup a chunk has no room for, in the order in which they depend on each other. */
function oversizedSpans(
  markdown: MarkdownPage,
  withContext: (range: Range, text: string) => string,
  { size, measure }: ChunkSettings,
): Set<Span> {
  const { text, spans } = markdown.layout;
  const oversized = new Set<Span>();
  let tried: Span | null = null;

  function write(range: Range): string {
    const isLinkAround = (span: Span): boolean =>
      span !== tried && span.is(Role.Link) && span.start <= range.start && range.end <= span.end;
    const shows = (span: Span): boolean => !oversized.has(span) && !isLinkAround(span);
    return withContext(range, writeMarkdown(markdown, range, shows));
  }

  const [whole, header] = [new Ruler(text, write, measure, size), new Ruler(text, write, measure, HEADER_SHARE * size)];
  for (const { table, rows } of markdown.grids) {
    const { start } = (rows.at(-1) as Row).span;
    const leavesRoom = header.fits({ start, end: codePointEnd(text, start + 1) });
    if (!leavesRoom && !rows.every((row) => whole.fits(row.span))) oversized.add(table);
  }

  function isSmall(span: Span, next: Span | undefined): boolean {
    if (next?.parent === span || span.end - span.start > size) return false;
    const destination = markdown.addresses[span.is(Role.Link) ? 'ofLink' : 'ofImage'](span, text) ?? '';
    return measure(text.slice(span.start, span.end) + destination) <= SMALL_SHARE * size;
  }

  const verdicts = new PerLink<{ fits: boolean }>();
  for (const role of [Role.Image, Role.Link]) {
    spans.forEach((span, index) => {
      if (!span.is(role) || span.isEmpty) return;
      tried = span;
      const verdict = verdicts.of(span.element, () => ({ fits: true }));
      verdict.fits &&= isSmall(span, spans[index + 1]) || whole.fits(span);
      if (!verdict.fits) oversized.add(span);
    });
  }
  return oversized;
}

export function markdownSource(
  page: Page,
  plain: ChunkSource,
  contexts: Contexts,
  settings: ChunkSettings,
): ChunkSource {
  const markdown = new MarkdownPage(page, settings, SECTION_ROLES | CUT_ROLES);
  const { layout, grids } = markdown;
  const toPlain = align(layout, plain.layout);
  // Paths and anchors are those of the plain text, where a heading that is only a picture opens no section.
  const sections = sectionsOf(layout, page).map((section) => {
    const named = lastStartingBefore(plain.sections, toPlain(section).end);
    return { ...section, path: named?.path ?? [], anchor: named?.anchor ?? null };
  });
  const withContext = ({ end }: Range, text: string): string =>
    contexts.join(lastStartingBefore(sections, end)?.path ?? [], text);
  const oversized = oversizedSpans(markdown, withContext, settings);

  // A range is measured shortly before it becomes a chunk, and often more than once.
  const write = memoize((key) => {
    const range: Range = JSON.parse(key);
    const written = writeMarkdown(markdown, range, (span) => !oversized.has(span));
    // One character is the least that can be cut, so there the markup has to give way.
    const isLeast = range.end <= codePointEnd(layout.text, range.start + 1);
    return isLeast && settings.measure(withContext(range, written)) > settings.size
      ? writeMarkdown(markdown, range, () => false)
      : written;
  });
  return { layout, sections, grids, textOf: ({ start, end }) => write(JSON.stringify({ start, end })), toPlain };
}
