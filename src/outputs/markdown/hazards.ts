// Which characters of the page's text would have a meaning where they stand, in CommonMark or GitHub's dialect.
import { endOfMatch } from '../../core/text/char.js';
import { lazyPattern, once, remembered } from '../../core/text/memoize.js';
import { IN_WORDS } from './emphasis.js';
import { draftOf, Host, type Piece, PieceKind, type Surroundings } from './pieces.js';

const ENTITY = /&(?=#\d+;|#x[\da-f]+;|[a-z][a-z\d]*;)/iy;

/** Most text has none of these. The engine searches for one class several times as fast as for alternatives. */
const SUSPECT = /[*_~`$\\<[\]#&!]/;
const MAY_BE_MARKUP = /[*_~`$\\<[\]#]|[&!](?! )/;
const MAY_OPEN_BLOCK = /^(?:[-+=>|:]|\d+(?:[.)]|$))/;
/** The text of most links that have brackets, and harmless there. */
const NOTE_NUMBER = /^\[\d+\]$/;

/** What has to be looked at. A bracketed number or word is one unit, which even a link's text can hold. */
const candidates = lazyPattern('\\*+|_+|~+|`+|\\[[\\p{L}\\p{N} ,.]*\\]|[$\\\\<&[\\](!#]', 'gu');

/** The characters that open a block. */
const LINE_START =
  /(?:#(?=#{0,5}(?:[ \t]|$))|>|[+*-](?=[ \t]|$)|=(?==*[ \t]*$)|(?=[|: \t]*-[-|: \t]*$).|(?:\*+|_+)(?=[*_ \t]*$)|`{3,}|~{3,}|<(?=[a-z/!?]))/imy;
const NUMBER = /\d{1,9}(?=[.)](?:[ \t]|$))/my;
/** Only a list that starts at 1 can interrupt a paragraph. */
const NUMBER_ONE = /0{0,8}1(?=[.)](?:[ \t]|$))/my;
const TASK_OR_ALERT = /\[(?:[ x]\]|!)/iy;

const BEFORE_PUNCTUATION = /\\[!-/:-@[-`{-~]/y;
const TAG_OR_AUTOLINK = /<(?:[a-z/!?]|[^\s<>@]+@)/iy;
const STAR_OR_BACKTICK = /[*`]/y;
const CLOSES_HEADING = /(?<=^|[ \t])#+$/y;
const insideWord = lazyPattern(`(?<=[${IN_WORDS}])_+[${IN_WORDS}]`, 'uy');

/** For each delimiter, what could open a pair, and what could then close it. */
const pairPatterns = once(
  (): Record<string, [opener: RegExp, closer: RegExp]> => ({
    '*': [/\*(?=[^ \t\n*])/g, /[^ \t\n*]\*/g],
    '~': [/~(?=[^ \t\n~])/g, /[^ \t\n~]~/g],
    _: [new RegExp(`(?<![${IN_WORDS}_])_+(?=[^ \t\n_])`, 'gu'), new RegExp(`[^ \t\n_]_+(?![${IN_WORDS}_])`, 'gu')],
    '`': [/`(?!`)/g, /`/g],
    // As in Pandoc and on GitHub, "$5 or $6" is no formula.
    $: [/\$(?=\S)/g, /\$(?<=\S\$)(?!\d)/g],
  }),
);

/** A quick test that most text fails, which spares its paragraph a closer look. */
export function mayNeedEscapes({ text, depth }: Piece, startsLine: boolean, usesReferences: boolean): boolean {
  if (SUSPECT.test(text) && MAY_BE_MARKUP.test(text))
    return !(depth === 1 && !usesReferences && NOTE_NUMBER.test(text));
  return startsLine && MAY_OPEN_BLOCK.test(text);
}

/** Judges the pieces of one paragraph by its draft: all of it, with the markup but without escapes. */
export class Hazards {
  private readonly hasEmphasis: boolean;
  readonly draft: string;
  private readonly pairs = new Map<string, boolean>();
  private readonly lastAngle: number;
  private readonly mayDefine: boolean;

  constructor(
    pieces: readonly Piece[],
    private readonly surroundings: Surroundings,
  ) {
    this.draft = pieces.map(draftOf).join('');
    this.hasEmphasis = pieces.some(({ kind }) => kind === PieceKind.Opener);
    this.lastAngle = surroundings.isPart ? this.draft.length : this.draft.lastIndexOf('>');
    this.mayDefine = surroundings.isPart || this.draft.includes(']:');
    if (surroundings.isPart) for (const character in pairPatterns()) this.pairs.set(character, true);
    for (const { kind, text } of pieces) {
      if (kind === PieceKind.Opener) this.pairs.set(text[0] as string, true);
      // A formula may yet be given backticks.
      if (kind === PieceKind.Formula) this.pairs.set('`', true).set('$', true);
    }
  }

  /** The text of a piece, which starts at `start` in the draft, with its escapes. */
  escape(piece: Piece, start: number): string {
    const { text } = piece;
    // marked can end an emphasis inside a link, and then runs the URL on to the next space or `<`, backslash and all.
    const unsafeEnd = this.hasEmphasis && start > 0 ? text.search(/ |$/) : 0;
    // A bracketed unit needs a backslash only at its two brackets.
    const escaped = (run: string, index: number): string =>
      run === '<' && index < unsafeEnd ? '&lt;' : run.replace(/\[.*(?=\])|./g, '\\$&');
    const isInBlock = this.surroundings.host === Host.Block && piece.kind === PieceKind.Text;
    const [from, to] = isInBlock ? this.blockOpener(piece, start) : [0, 0];
    const rest = text.slice(to).replace(candidates(), (run: string, offset: number) => {
      const index = to + offset;
      const endsPiece = index + run.length === text.length;
      return this.hasMeaning(run, start + index, piece.depth, endsPiece) ? escaped(run, index) : run;
    });
    return text.slice(0, from) + escaped(text.slice(from, to), from) + rest;
  }

  private matches(pattern: RegExp, at: number): boolean {
    return endOfMatch(pattern, this.draft, at) !== -1;
  }

  private isSpace(at: number): boolean {
    return ' \t\n'.includes(this.draft[at] ?? ' ');
  }

  /** The characters of a piece that would open a block, such as the `.` of `1. `. Mostly there are none. */
  private blockOpener({ depth }: Piece, start: number): [from: number, to: number] {
    const { draft } = this;
    if (start > 0 && draft[start - 1] !== '\n') return [0, 0];
    if (draft[start] === '[' && depth === 0)
      return [0, this.mayDefine || (start === 0 && this.matches(TASK_OR_ALERT, 0)) ? 1 : 0];
    const digits = endOfMatch(start === 0 ? NUMBER : NUMBER_ONE, draft, start) - start;
    return digits > 0 ? [digits, digits + 1] : [0, Math.max(endOfMatch(LINE_START, draft, start) - start, 0)];
  }

  private hasMeaning(run: string, at: number, depth: number, endsPiece: boolean): boolean {
    const character = run[0] as string;
    const { draft, surroundings } = this;
    if (character === '\\') return this.matches(BEFORE_PUNCTUATION, at);
    if (character === '&') return this.matches(ENTITY, at);
    if (character === '<') return at < this.lastAngle && this.matches(TAG_OR_AUTOLINK, at);
    // marked allows one pair of brackets inside a link's own.
    if (character === '[' || character === ']')
      return surroundings.usesReferences || depth > (run.length === 1 ? 0 : 1);
    // marked takes the escapes off the brackets in a link's text, and then reads it again.
    if (character === '(') return draft[at - 1] === ']' && (depth > 0 || !surroundings.usesReferences);
    if (character === '!') return endsPiece && draft[at + 1] === '[';
    if (character === '#') return surroundings.host === Host.Heading && this.matches(CLOSES_HEADING, at);
    if (character === '_' && this.matches(insideWord(), at)) return false;
    if ('*_~'.includes(character) && this.isSpace(at - 1) && this.isSpace(at + run.length)) return false;
    // GitHub looks past a tilde to see what a star touches, and marked takes a backtick after one for text.
    if (character === '~' && (draft[at - 1] === '*' || this.matches(STAR_OR_BACKTICK, at + run.length))) return true;
    // marked sees no link around a backtick without a pair.
    return (character === '`' && depth > 0) || remembered(this.pairs, character, () => this.canPair(character));
  }

  private canPair(character: string): boolean {
    const [opener, closer] = pairPatterns()[character] as [RegExp, RegExp];
    const opened = endOfMatch(opener, this.draft, 0);
    return opened !== -1 && this.matches(closer, opened);
  }
}
