const TAG_OPENING = /<(\/?)([a-z][^\s/<>]*)/gi;

/** Answers whether a self-closed tag has an end tag after all. One pass serves every question about a document. */
export class EndTagIndex {
  /** For each name, the starts of its tags, last first. */
  private readonly starts = new Map<string, number[]>();

  constructor(private readonly html: string) {
    for (const match of html.matchAll(TAG_OPENING)) {
      const name = (match[2] as string).toLowerCase();
      const starts = this.starts.get(name);
      if (starts === undefined) this.starts.set(name, [match.index]);
      else starts.push(match.index);
    }
    for (const starts of this.starts.values()) starts.reverse();
  }

  /** Whether the first tag called `name` from `position` on is an end tag. Positions must not go back. */
  comesNext(name: string, position: number): boolean {
    const starts = this.starts.get(name) ?? [];
    while ((starts.at(-1) ?? position) < position) starts.pop();
    const next = starts.at(-1);
    return next !== undefined && this.html[next + 1] === '/';
  }
}
