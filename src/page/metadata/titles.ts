// Tells a site's name from the title of its page, and compares what a page shows with its titles.
import { lazyPattern } from '../../core/text/memoize.js';
import { CHINESE_OR_JAPANESE } from '../../core/text/scripts.js';

const SEPARATOR = /( (?:[-–—|·•»«›/~>:]|::|--|\/\/|>>) | ?[|｜] ?|(?<=[\u4e00-\u9fff])(?:_|-{1,2}|——)(?=[^\d ]))/;
/** These set a site's name apart too, as in "Alby: Tides" and "Tides (Alby)", but many headlines hold them. */
const WEAK_SEPARATOR = /(: |：| \((?=.*\)$))/;
/** Punctuation by range, which is several times quicker than by Unicode property. */
const BETWEEN_WORDS = /[ -/:-@[-`{-¿\u2000-\u2bff\u3000-\u303f]+/g;
/** Chinese and Japanese are compared by character. */
const unspacedLetter = lazyPattern(`[${CHINESE_OR_JAPANESE}]`, 'gu');
const HOST = /^https?:\/\/(?:www\.)?([^/:?#]{1,253})/i;
/** How many more characters than letters a site's name may be written with. */
const MOST_PUNCTUATION = 8;
export const SECTION_NUMBER = /^(?:\d{1,2}|[A-Z](?=\.\d))(?:(?:\.\d{1,3})+\.?|\.)? /;
/** The likeness of a text that is some part of the `title` element, but not the one that we took for the page's own. */
export const ANOTHER_PART = 0.9;

/** In lower case, for comparing. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().replace(unspacedLetter(), ' $& ').split(BETWEEN_WORDS).filter(Boolean);
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(BETWEEN_WORDS, '');
}

/** The starts and ends that a title can be cut into, from the shortest start on. */
function endsOf(title: string): string[] {
  const pieces = title.split(SEPARATOR).flatMap((piece, index) => (index % 2 ? piece : piece.split(WEAK_SEPARATOR)));
  return pieces.flatMap((_, at) => (at % 2 ? [pieces.slice(0, at).join(''), pieces.slice(at + 1).join('')] : []));
}

export class Site {
  private readonly longest: number;
  /** A site goes by its stated name, its host, and each label of the host but the last. */
  private readonly names: string[];

  constructor(name: string | null, url: string) {
    const host = HOST.exec(url)?.[1] ?? '';
    this.names = [name ?? '', host, ...host.split('.').slice(0, -1)].filter(Boolean).map(lettersOf);
    this.longest = Math.max(name?.length ?? 0, host.length) + MOST_PUNCTUATION;
  }

  isCalled(text: string): boolean {
    return text.length <= this.longest && this.names.includes(lettersOf(text));
  }

  /** As in "The Alby Post Online". */
  private isNamedIn(text: string): boolean {
    const letters = lettersOf(text);
    return this.names.some((name) => letters.includes(name) && 2 * name.length >= letters.length);
  }

  /** Null if no part of the title is the site's name. */
  private cutName(pieces: string[]): string | null {
    if (pieces.length === 1) return null;
    const at = pieces.findIndex((piece, index) => index > 0 && index % 2 === 0 && this.isCalled(piece));
    if (at !== -1) return pieces.slice(0, at - 1).join('');
    return this.isCalled(pieces[0] as string) && pieces[1] !== ' (' ? pieces.slice(2).join('') : null;
  }

  /** A `title` element ends in the site's name as a rule. Other titles do so only where a bar or the name shows it. */
  removeFrom(title: string, isTitleElement: boolean): string {
    const pieces = title.split(SEPARATOR);
    const own = this.cutName(pieces) ?? this.cutName(title.split(WEAK_SEPARATOR));
    if (own !== null || pieces.length === 1) return own ?? title;
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
    if (this.isNamedIn(last)) return pieces.slice(0, -2).join('');
    if (!isTitleElement && !title.includes('|')) return title;
    const isSiteFirst = pieces.length === 3 && last.length > 1.5 * first.length && first.split(' ').length <= 4;
    return (isSiteFirst ? pieces.slice(2) : pieces.slice(0, -2)).join('');
  }
}

/** The titles that a page declares, in order of trust, and then that of its `title` element. */
export class Titles {
  /** Without the site's name. */
  readonly own: string[];
  /** What else in the `title` element may be the headline. A page that declares a title leaves less doubt. */
  private readonly parts: string[];
  private words: string[][] | null = null;

  constructor(
    readonly declared: string[],
    private readonly title: string | null,
    readonly site: Site,
  ) {
    this.own = (title === null ? declared : [...declared, title])
      .map((whole) => site.removeFrom(whole, whole === title))
      .filter((text) => text !== '' && !site.isCalled(text));
    const pieces = (title ?? '').split(SEPARATOR);
    const longest = pieces.reduce((most, piece) => (piece.length > most.length ? piece : most));
    this.parts = [pieces[0] as string, longest, ...(declared.length > 0 ? [] : endsOf(title ?? ''))];
  }

  on(site: Site): Titles {
    return new Titles(this.declared, this.title, site);
  }

  /** The shortest start of the `title` element that may be the headline. */
  get start(): string {
    return this.parts[2] ?? (this.parts[0] as string);
  }

  /** Whether the last of several parts of the `title` element has the same letters. */
  endsIn(text: string): boolean {
    const pieces = this.title?.split(SEPARATOR) ?? [];
    return pieces.length > 1 && lettersOf(pieces.at(-1) as string) === lettersOf(text);
  }

  /** 1 for a title, less for another part of the `title` element, and 0 for any other text. */
  matchOf(text: string): number {
    // That a `title` element begins with the site's name is only a guess, unless the page says so elsewhere.
    const isSure = this.declared.length > 0 || this.title?.startsWith(text);
    if (this.declared.includes(text) || (isSure && this.own.includes(text))) return 1;
    return text !== '' && this.parts.includes(text) ? ANOTHER_PART : 0;
  }

  /** From 0 to 1: the share of words that a text has in common with the closest title, or with a likely part of one. */
  likenessTo(text: string): number {
    const match = this.matchOf(text) || this.matchOf(text.replace(SECTION_NUMBER, ''));
    if (match > 0) return match;
    const words = wordsOf(text);
    this.words ??= [...new Set([...this.own, ...this.parts.slice(0, 3)])].map(wordsOf);
    const shares = this.words.map((others, at) => {
      const shared = Math.min(words.filter((word) => others.includes(word)).length, others.length);
      return shared && ((at < this.own.length ? 2 : 2 * ANOTHER_PART) * shared) / (words.length + others.length);
    });
    return Math.max(0, ...shares);
  }
}
