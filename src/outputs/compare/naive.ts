import { detach } from '../../core/text/char.js';

/** What `html.replace(/<[^>]*>/g, '')` leaves, and of which characters. That regex is quadratic; this is not. */
export class NaiveText {
  readonly text: string;
  /** For each index of the HTML, how many characters before it are left. */
  private readonly keptBefore: Uint32Array;

  constructor(readonly html: string) {
    this.keptBefore = new Uint32Array(html.length + 1);
    const pieces: string[] = [];
    let kept = 0;
    for (let start = 0; start < html.length; ) {
      const opener = html.indexOf('<', start);
      const closer = opener === -1 ? -1 : html.indexOf('>', opener);
      const end = closer === -1 ? html.length : opener;
      const resume = closer === -1 ? html.length : closer + 1;
      if (end > start) pieces.push(html.slice(start, end));
      for (let index = start; index < end; index++) this.keptBefore[index] = kept++;
      this.keptBefore.fill(kept, end, resume + 1);
      start = resume;
    }
    this.text = detach(pieces.join(''));
  }

  keeps(index: number): boolean {
    return this.keptBefore[index] !== this.keptBefore[index + 1];
  }

  /** Where an index of the HTML ends up in the text. */
  indexFor(index: number): number {
    return this.keptBefore[index] as number;
  }
}
