// A layout's text as a list of typed text, alt text and printed URLs, so that each can be held against its neighbours.
import type { Range, Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { endOfMatch, nextNonSpace } from '../../core/text/char.js';

/** Stands between the cells of a row. */
export const CELL_BREAK = '\v';
export const REST_OF_LINE = /[^\n\v]*/y;

export interface Phrase extends Range {
  /** A `url` follows its link's text, and a `bare` one stands for a link that has none. */
  kind: 'typed' | 'alt' | 'url' | 'bare';
  text: string;
  /** The widest gap between it and the phrase before. */
  gap: 'line' | 'cell' | 'space';
  /** Whether typed text stands before it in its line or row. */
  followsText: boolean;
  /** Of alt text or a URL. */
  span: Span | null;
  /** Of alt text that is all the text of a link, that link's URL. */
  url: Phrase | null;
  /** Where the part ends that is not left out. */
  keptEnd: number;
}

/** The spans are those of links, pictures and URLs that have text. There are no phrases if no picture has left any. */
export function phrasesOf(text: string, spans: readonly Span[]): Phrase[] {
  if (!spans.some((span) => span.is(Role.Image) || (span.is(Role.Url) && text[span.start] !== ' '))) return [];
  const phrases: Phrase[] = [];
  let position = 0;
  let linkStart = 0;

  function add(kind: Phrase['kind'], start: number, end: number, span: Span | null): void {
    const between = position === 0 ? '\n' : text.slice(position, start);
    const gap = between.includes('\n') ? 'line' : between.includes(CELL_BREAK) ? 'cell' : 'space';
    const last = phrases.at(-1);
    const followsText = gap !== 'line' && (last?.kind === 'typed' || last?.followsText === true);
    phrases.push({ kind, start, end, text: text.slice(start, end), gap, followsText, span, url: null, keptEnd: end });
    if (kind === 'url' && last?.kind === 'alt' && last.start === linkStart) last.url = phrases.at(-1) as Phrase;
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
    if (span.is(Role.Link)) linkStart = span.start;
    if (span.is(Role.Link) || span.start < position) continue;
    addTypedUpTo(span.start);
    // The list of footnotes ends the message.
    if (span.is(Role.Url) && span.is(Role.Block)) return phrases;
    if (span.is(Role.Url)) add(text[span.start] === ' ' ? 'url' : 'bare', span.start, span.end, span);
    // An element with a role of `img` can hold typed text.
    else if (span.element.name === 'img') add('alt', span.start, span.end, span);
  }
  addTypedUpTo(text.length);
  return phrases;
}
