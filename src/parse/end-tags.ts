import { memoize } from '../text/memoize.js';

const tagsCalled = memoize((name) => new RegExp(`</?${name}[\\t\\n\\f\\r />]`, 'gi'));

/** Answers whether a self-closed tag has an end tag after all, reading the document at most once for each name. */
export class EndTagFinder {
  private readonly exhausted = new Set<string>();

  constructor(private readonly html: string) {}

  /** Whether the first tag called `name` from `position` on is an end tag. Positions must not go back. */
  comesNext(name: string, position: number): boolean {
    if (this.exhausted.has(name)) return false;
    const pattern = tagsCalled(name);
    pattern.lastIndex = position;
    const match = pattern.exec(this.html);
    if (match === null) this.exhausted.add(name);
    return match?.[0][1] === '/';
  }
}
