import type { Node } from '../parse/tree.js';
import type { Region } from './region.js';
import { mix, Wording } from './words.js';

/** More words than this are nothing like a title. */
const LONGEST_TITLE = 40;

export class Title extends Wording {
  readonly words = new Set<number>();

  protected addWord(word: number): void {
    this.words.add(word);
  }
}

/** The text between two edges of block-level elements, or two empty lines. A block of code is one block. */
export class Block extends Wording {
  linkLength = 0;
  /** Of text in links to a place in the same page. */
  jumpLength = 0;
  /** Of text in buttons, labels and options. */
  controlLength = 0;
  strongLength = 0;
  /** Since the block before. */
  images = 0;
  /** Equal for equal words. */
  hash = 0;
  /** Hashes of the words that name the inline elements around its start. */
  readonly names: number[] = [];
  private words = 0;
  private titleWords = 0;

  constructor(
    readonly region: Region,
    /** The innermost region that also holds the block before. */
    readonly joint: Region,
    /** Its text runs, and the inline elements that can print something of their own. */
    readonly nodes: Node[],
    private readonly title: Title,
  ) {
    super();
  }

  /** How far its words are those of the page's title, from 0 to 1. */
  get titleLikeness(): number {
    const { size } = this.title.words;
    return (2 * Math.min(size, this.titleWords)) / (this.words + size + 1);
  }

  protected addWord(word: number): void {
    this.hash = mix(this.hash, word);
    if (++this.words <= LONGEST_TITLE && this.title.words.has(word)) this.titleWords++;
  }
}
