import { DecodingMode, decodeHTML } from 'entities/decode';
import { normalizeNewlines } from '../parse/raw-text.js';
import type { Text } from '../parse/tree.js';
import { referenceAt } from '../text/reference.js';
import type { Origin } from './layout.js';

/** For each character of a decoded text run, its index in the source. */
function align(html: string, { chars, start, end, hadEntitiesDecoded, isBlank }: Text): Uint32Array {
  // The first newline of a `pre` is dropped, and must not be taken for the second.
  const lostNewline = isBlank && decodeHTML(normalizeNewlines(html.slice(start, end))).startsWith(`\n${chars}`);
  const offsets = new Uint32Array(chars.length).fill(start);
  let index = 0;
  // The parser may have dropped characters, so the run is a subsequence of the source.
  for (let position = start; position < end && index < chars.length; ) {
    const character = html[position] as string;
    const reference = character === '&' && hadEntitiesDecoded ? referenceAt(html, position, DecodingMode.Legacy) : null;
    const decoded = reference?.value ?? (character === '\r' ? '\n' : character === '\0' ? '\ufffd' : character);
    if (chars.startsWith(decoded, index) && !(lostNewline && position === start)) {
      offsets.fill(position, index, index + decoded.length);
      index += decoded.length;
    }
    position += reference?.length ?? (html.startsWith('\r\n', position) ? 2 : 1);
  }
  return offsets;
}

/** Records where in the HTML each character of the output comes from. */
export class OffsetLog {
  private offsets = new Uint32Array(256);
  private length = 0;
  /** The last run that was written from, and its alignment. That is null if it stands in the source as it is. */
  private run: Text | null = null;
  private alignment: Uint32Array | null = null;

  constructor(private readonly html: string) {}

  add(count: number, origin: Origin, index: number): void {
    const start = this.length;
    this.length += count;
    if (this.length > this.offsets.length) {
      const larger = new Uint32Array(2 * this.length);
      larger.set(this.offsets);
      this.offsets = larger;
    }
    if (typeof origin === 'number') {
      this.offsets.fill(origin, start, this.length);
      return;
    }
    if (origin !== this.run) {
      this.run = origin;
      this.alignment = origin.chars.length === origin.end - origin.start ? null : align(this.html, origin);
    }
    const last = origin.chars.length - 1;
    for (let step = 0; step < count; step++) {
      const inRun = Math.min(index + step, last);
      this.offsets[start + step] = this.alignment?.[inRun] ?? origin.start + inRun;
    }
  }

  toArray(): Uint32Array {
    return this.offsets.slice(0, this.length);
  }
}
