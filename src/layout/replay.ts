import type { Layout, Span } from './layout.js';

/** Receives a layout from start to end. */
export interface Reader {
  open(span: Span): void;
  close(span: Span): void;
  /** Characters that no span's edge and no recorded break divides. */
  text?(text: string): void;
  /** Newlines, cell separators or both. It comes before the spans that open with the next text. */
  break?(text: string): void;
}

export function replay({ text, spans, breaks }: Layout, reader: Reader): void {
  let position = 0;
  let nextBreak = 0;
  let innermost: Span | null = null;

  function readUpTo(end: number): void {
    for (let gap = breaks[nextBreak]; gap !== undefined && gap.start < end; gap = breaks[++nextBreak]) {
      if (gap.start > position) reader.text?.(text.slice(position, gap.start));
      reader.break?.(text.slice(gap.start, gap.end));
      position = gap.end;
    }
    if (end <= position) return;
    reader.text?.(text.slice(position, end));
    position = end;
  }

  function closeDownTo(parent: Span | null): void {
    for (; innermost !== null && innermost !== parent; innermost = innermost.parent) {
      readUpTo(innermost.end);
      reader.close(innermost);
    }
  }

  for (const span of spans) {
    closeDownTo(span.parent);
    readUpTo(span.start);
    reader.open(span);
    innermost = span;
  }
  closeDownTo(null);
  readUpTo(text.length);
}
