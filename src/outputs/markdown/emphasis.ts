// Delimiters only count where they flank their text. https://spec.commonmark.org/0.31.2/#emphasis-and-strong-emphasis
import { sliceOf } from '../../core/text/char.js';
import { lazyPattern } from '../../core/text/memoize.js';
import { merged, type Piece, PieceKind } from './pieces.js';

/** The inside of a character class for letters, digits and their marks. */
export const IN_WORDS = '\\p{L}\\p{N}\\p{M}';
// GitHub and CommonMark disagree on symbols outside ASCII, so those are neither punctuation nor part of a word.
const spaceOrPunctuation = lazyPattern('^[\\p{Zs}\t\n\\p{P}!-/:-@[-`{-~]?$');
const word = lazyPattern(`[${IN_WORDS}]`);
const punctuationAfterWord = lazyPattern('(?<=[\\p{L}\\p{N}])\\p{P}+$');
const punctuationBeforeWord = lazyPattern('^\\p{P}+(?=[\\p{L}\\p{N}])');

function isDelimiter(piece: Piece | undefined): boolean {
  return (piece as Piece).kind >= PieceKind.Opener;
}

/** The nearest character in one direction that no delimiter wrote, or the empty string. */
function neighbour(pieces: readonly Piece[], from: number, step: 1 | -1): string {
  let index = from + step;
  while (isDelimiter(pieces[index])) index += step;
  const { kind, text } = pieces[index] as Piece;
  if (kind === PieceKind.Code || kind === PieceKind.Formula) return '`';
  return step === 1 ? sliceOf(text, 0, 1) : sliceOf(text, -1, text.length);
}

/** Whether a delimiter flanks its text, which lies in the direction `inward`, even if delimiters beside it are dropped. */
function flanks(pieces: readonly Piece[], index: number, inward: 1 | -1): boolean {
  const inner = neighbour(pieces, index, inward);
  if (inner.trim() === '') return false;
  if (spaceOrPunctuation().test(neighbour(pieces, index, inward === 1 ? -1 : 1))) return true;
  const character = (pieces[index] as Piece).text[0];
  for (let next = index + inward; isDelimiter(pieces[next]); next += inward) {
    if (pieces[next]?.text[0] !== character) return false;
  }
  return word().test(inner);
}

/** Whether an opener could run together with a closer, or be taken for one. */
function isAmbiguous(pieces: readonly Piece[], index: number, outerOpeners: readonly number[]): boolean {
  const character = (pieces[index] as Piece).text[0];
  for (let previous = index - 1; isDelimiter(pieces[previous]); previous--) {
    if (pieces[previous]?.kind === PieceKind.Closer && pieces[previous]?.text[0] === character) return true;
  }
  if (character !== '*') return false;
  // One star and two never pair, by the rule of three. A run of three pairs with either.
  const outer = outerOpeners.find((opener) => pieces[opener]?.text[0] === '*');
  if (outer === undefined || outer === index - 1) return false;
  const isLongRun = isDelimiter(pieces[outer + 1]);
  return isLongRun && (isDelimiter(pieces[index - 1]) || neighbour(pieces, index, -1) !== ' ');
}

/** marked ends a strikethrough at the first two tildes, also in code, in a URL or after a backslash. */
function endsEarly(pieces: readonly Piece[], opener: number, closer: number): boolean {
  return pieces[opener]?.text === '~~' && pieces.slice(opener + 1, closer).some(({ text }) => /~~|~$/.test(text));
}

/**
 * No delimiter can stand between punctuation and a word, as in `**Note:**text`, which is usual in Chinese and Japanese.
 * So the punctuation goes outside the run of delimiters that starts at `first`.
 */
function movePunctuationOut(pieces: readonly Piece[], first: number): void {
  let end = first;
  while (pieces[end]?.kind === pieces[first]?.kind) end++;
  const [before, after] = [pieces[first - 1], pieces[end]];
  if (before?.kind !== PieceKind.Text || after?.kind !== PieceKind.Text) return;
  if (pieces[first]?.kind === PieceKind.Closer && word().test(after.text[0] as string)) {
    const moved = punctuationAfterWord().exec(before.text)?.[0] ?? '';
    before.text = before.text.slice(0, before.text.length - moved.length);
    after.text = moved + after.text;
  } else if (pieces[first]?.kind === PieceKind.Opener && word().test(before.text.slice(-1))) {
    const moved = punctuationBeforeWord().exec(after.text)?.[0] ?? '';
    before.text += moved;
    after.text = after.text.slice(moved.length);
  }
}

/** Leaves out each pair of delimiters that a renderer might show as text, or pair otherwise. Returns `pieces` if all fit. */
export function withoutUnfitDelimiters(pieces: Piece[]): Piece[] {
  const openers: number[] = [];
  const unfit = new Set<number>();
  for (let index = 0; index < pieces.length; index++) {
    const { kind } = pieces[index] as Piece;
    if (kind >= PieceKind.Opener) movePunctuationOut(pieces, index);
    if (kind === PieceKind.Opener) openers.push(index);
    if (kind !== PieceKind.Closer) continue;
    const opener = openers.pop() as number;
    const fits = flanks(pieces, opener, 1) && flanks(pieces, index, -1) && !isAmbiguous(pieces, opener, openers);
    if (!fits || endsEarly(pieces, opener, index)) unfit.add(opener).add(index);
  }
  return unfit.size === 0 ? pieces : merged(pieces.filter((_, index) => !unfit.has(index)));
}
