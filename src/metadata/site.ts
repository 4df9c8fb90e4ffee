// Tells a site's name from the title of its page.

const SEPARATOR = /( (?:[-–—|·•»«›/~>]|::|--|\/\/|>>) | ?[|｜] ?)/;
const NOT_A_WORD = /[^\p{L}\p{N}]+/gu;
const HOST = /^https?:\/\/(?:www\.)?([^/:?#]{1,253})/i;

/** Lower-case words between single spaces, for comparing. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(NOT_A_WORD, ' ').trim();
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(NOT_A_WORD, '');
}

/** The pieces of a title between its separators. */
export function partsOf(title: string): string[] {
  return title.split(SEPARATOR).filter((_, index) => index % 2 === 0);
}

export class Site {
  private readonly names: string[];

  /** A site goes by its stated name, its host, and each label of the host but the last. */
  constructor(name: string | null, url: string) {
    const host = HOST.exec(url)?.[1] ?? '';
    this.names = [name ?? '', host, ...host.split('.').slice(0, -1)].filter(Boolean).map(lettersOf);
  }

  isCalled(text: string): boolean {
    return this.names.length > 0 && this.names.includes(lettersOf(text));
  }

  /** A `title` element ends in the site's name as a rule. Other titles do so only where a bar or the name shows it. */
  removeFrom(title: string, isTitleElement: boolean): string {
    const pieces = title.split(SEPARATOR);
    if (pieces.length === 1) return title;
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
    const at = pieces.findIndex((piece, index) => index > 0 && index % 2 === 0 && this.isCalled(piece));
    if (at !== -1) return pieces.slice(0, at - 1).join('');
    if (this.isCalled(first)) return pieces.slice(2).join('');
    if (!isTitleElement && !title.includes('|')) return title;
    const isSiteFirst = pieces.length === 3 && last.length > 1.5 * first.length && first.split(' ').length <= 4;
    return (isSiteFirst ? pieces.slice(2) : pieces.slice(0, -2)).join('');
  }
}
