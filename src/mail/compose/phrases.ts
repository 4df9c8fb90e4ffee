// A layout's text as a list of typed text, alt text and printed URLs, so that each can be held against its neighbours.
import type { Range, Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { endOfMatch, nextNonSpace } from '../../core/text/char.js';
import { CELL_BREAK, REST_OF_LINE } from './tidy.js';

export interface Phrase extends Range {
  kind: 'typed' | 'alt' | 'url';
  text: string;
  /** The widest gap between it and the phrase before. */
  gap: 'line' | 'cell' | 'space';
  /** Whether typed text stands before it in its line or row. */
  followsText: boolean;
  /** Of alt text or a URL. */
  span: Span | null;
  /** Of a URL, where the text of its link starts. That is its own start if there is none. */
  linkStart: number;
}

function gapOf(whitespace: string): Phrase['gap'] {
  return whitespace.includes('\n') ? 'line' : whitespace.includes(CELL_BREAK) ? 'cell' : 'space';
}

/** Links to one place that follow each other print one URL. */
function continues(link: Span, previous: Span | null): boolean {
  const hrefOf = ({ element }: Span): string | undefined => element.attributes.get('href');
  return previous?.end === link.previousEnd && hrefOf(previous) === hrefOf(link);
}

/** The spans are those of links, pictures and URLs that have text. There are no phrases if no picture has left any. */
export function phrasesOf(text: string, spans: readonly Span[]): Phrase[] {
  if (!spans.some((span) => span.is(Role.Image) || (span.is(Role.Url) && text[span.start] !== ' '))) return [];
  const phrases: Phrase[] = [];
  let position = 0;
  let link: Span | null = null;
  let linkStart = 0;

  function add(kind: Phrase['kind'], start: number, end: number, span: Span | null): void {
    const gap = position === 0 ? 'line' : gapOf(text.slice(position, start));
    const last = phrases.at(-1);
    const followsText = gap !== 'line' && (last?.kind === 'typed' || last?.followsText === true);
    const ownStart = kind === 'url' && text[start] === ' ' ? linkStart : start;
    phrases.push({ kind, start, end, text: text.slice(start, end), gap, followsText, span, linkStart: ownStart });
    position = end;
  }

  function addTypedUpTo(end: number): void {
    while (position < end) {
      const start = nextNonSpace(text, position);
      if (start >= end) return;
      const rest = text.slice(start, end);
      add('typed', start, start + rest.slice(0, endOfMatch(REST_OF_LINE, rest, 0)).trimEnd().length, null);
    }
  }

  for (const span of spans) {
    if (span.start < position) continue;
    if (span.is(Role.Link)) {
      if (!continues(span, link)) linkStart = span.start;
      link = span;
      continue;
    }
    addTypedUpTo(span.start);
    // The list of footnotes ends the message.
    if (span.is(Role.Url) && span.is(Role.Block)) return phrases;
    // An element with a role of `img` can hold typed text.
    if (span.is(Role.Url) || span.element.name === 'img')
      add(span.is(Role.Url) ? 'url' : 'alt', span.start, span.end, span);
  }
  addTypedUpTo(text.length);
  return phrases;
}
