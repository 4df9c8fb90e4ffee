// Tells a site's name from the title of its page.
import { lazyPattern } from '../../core/text/memoize.js';
import { CHINESE_OR_JAPANESE } from '../../core/text/scripts.js';

const SEPARATOR = /( (?:[-–—|·•»«›/~>:]|::|--|\/\/|>>) | ?[|｜] ?|(?<=[\u4e00-\u9fff])(?:_|-{1,2}|——)(?=[^\d ]))/;
/** Punctuation by range, which is several times quicker than by Unicode property. */
const BETWEEN_WORDS = /[ -/:-@[-`{-¿\u2000-\u2bff\u3000-\u303f]+/g;
/** Chinese and Japanese are compared by character. */
const unspacedLetter = /* @__PURE__ */ lazyPattern(`[${CHINESE_OR_JAPANESE}]`, 'gu');
const HOST = /^https?:\/\/(?:www\.)?([^/:?#]{1,253})/i;
/** How many more characters than letters a site's name may be written with. */
const MOST_PUNCTUATION = 8;

/** In lower case, for comparing. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().replace(unspacedLetter(), ' $& ').split(BETWEEN_WORDS).filter(Boolean);
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(BETWEEN_WORDS, '');
}

/** The parts of a title that may be its headline: the first and the longest. */
export function mainPartsOf(title: string): string[] {
  const pieces = title.split(SEPARATOR);
  return [pieces[0] as string, pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest))];
}

export class Site {
  private readonly host: string;
  private spellings: string[] | null = null;

  constructor(
    private readonly name: string | null,
    url: string,
  ) {
    this.host = HOST.exec(url)?.[1] ?? '';
  }

  /** A site goes by its stated name, its host, and each label of the host but the last. */
  private get names(): string[] {
    const { name, host } = this;
    this.spellings ??= [name ?? '', host, ...host.split('.').slice(0, -1)].filter(Boolean).map(lettersOf);
    return this.spellings;
  }

  isCalled(text: string): boolean {
    const fits = text.length <= Math.max(this.name?.length ?? 0, this.host.length) + MOST_PUNCTUATION;
    return fits && this.names.includes(lettersOf(text));
  }

  /** As in "The Alby Post Online". */
  private isNamedIn(text: string): boolean {
    const letters = lettersOf(text);
    return this.names.some((name) => letters.includes(name) && 2 * name.length >= letters.length);
  }

  /** A `title` element ends in the site's name as a rule. Other titles do so only where a bar or the name shows it. */
  removeFrom(title: string, isTitleElement: boolean): string {
    const pieces = title.split(SEPARATOR);
    if (pieces.length === 1) return title;
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
    const at = pieces.findIndex((piece, index) => index > 0 && index % 2 === 0 && this.isCalled(piece));
    if (at !== -1) return pieces.slice(0, at - 1).join('');
    if (this.isCalled(first)) return pieces.slice(2).join('');
    if (!isTitleElement && !title.includes('|') && !this.isNamedIn(last)) return title;
    const isSiteFirst =
      !this.isNamedIn(last) && pieces.length === 3 && last.length > 1.5 * first.length && first.split(' ').length <= 4;
    return (isSiteFirst ? pieces.slice(2) : pieces.slice(0, -2)).join('');
  }
}
