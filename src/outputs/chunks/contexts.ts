import { countWhile } from '../../core/text/binary-search.js';
import { shorten } from '../../core/text/shorten.js';
import { measured } from './ruler.js';
import type { ChunkSettings } from './types.js';

/** The most of a chunk that its context may take. */
const CONTEXT_SHARE = 1 / 3;
const SEPARATOR = ' > ';

/** Says where in a page each chunk stands, as in `Harbour guide > Piers`. */
export class Contexts {
  private lastPath: readonly string[] | null = null;
  private last = '';

  constructor(
    private readonly headline: string | null,
    private readonly settings: ChunkSettings,
  ) {}

  of(path: readonly string[]): string {
    if (path !== this.lastPath) this.last = this.fitted(withoutRepeats([this.headline ?? '', ...path]));
    this.lastPath = path;
    return this.last;
  }

  /** What is embedded, and so what `size` bounds. */
  join(path: readonly string[], text: string): string {
    const context = this.settings.context ? this.of(path) : '';
    return context === '' ? text : `${context}\n\n${text}`;
  }

  /** The middle headings go first, from the highest down, since the nearest says most about the text. */
  private fitted(headings: string[]): string {
    const { measure, size } = this.settings;
    const fits = (text: string): boolean => measured(measure, text) <= size * CONTEXT_SHARE;
    const context = headings.join(SEPARATOR);
    if (fits(context)) return context;
    if (headings.length > 2) return this.fitted(withoutRepeats(headings.toSpliced(1, 1)));
    const length = countWhile(context.length, (index) => fits(shorten(context, index + 1, '…')));
    return shorten(context, length, '…');
  }
}

function withoutRepeats(headings: string[]): string[] {
  const keys = headings.map((heading) => heading.toLowerCase().replace(/\s+/g, ' '));
  return headings.filter((heading, index) => heading !== '' && keys[index] !== keys[index - 1]);
}
