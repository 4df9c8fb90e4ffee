// Delimiters only count where they flank their text. https://spec.commonmark.org/0.31.2/#emphasis-and-strong-emphasis
import { sliceOf } from '../../core/text/char.js';
import { Kind, merged, type Piece } from './pieces.js';

// GitHub and CommonMark disagree on symbols outside ASCII, so those are neither punctuation nor part of a word.
const SPACE_OR_PUNCTUATION = /^[\p{Zs}\t\n\p{P}!-/:-@[-`{-~]?$/u;
const WORD = /[\p{L}\p{N}\p{M}]/u;
const PUNCTUATION_AFTER_WORD = /(?<=[\p{L}\p{N}])\p{P}+$/u;
const PUNCTUATION_BEFORE_WORD = /^\p{P}+(?=[\p{L}\p{N}])/u;

function isDelimiter(piece: Piece | undefined): boolean {
  return (piece as Piece).kind >= Kind.Opener;
}

/** The nearest character in one direction that no delimiter wrote, or the empty string. */
function neighbour(pieces: readonly Piece[], from: number, step: 1 | -1): string {
  let index = from + step;
  while (isDelimiter(pieces[index])) index += step;
  const { kind, text } = pieces[index] as Piece;
  if (kind === Kind.Code || kind === Kind.Formula) return '`';
  return step === 1 ? sliceOf(text, 0, 1) : sliceOf(text, -1, text.length);
}

/** Holds whichever of the delimiters next to it are dropped. `inward` is the direction in which its text lies. */
function flanks(pieces: readonly Piece[], index: number, inward: 1 | -1): boolean {
  const inner = neighbour(pieces, index, inward);
  if (inner.trim() === '') return false;
  if (SPACE_OR_PUNCTUATION.test(neighbour(pieces, index, inward === 1 ? -1 : 1))) return true;
  const character = (pieces[index] as Piece).text[0];
  for (let next = index + inward; isDelimiter(pieces[next]); next += inward) {
    if (pieces[next]?.text[0] !== character) return false;
  }
  return WORD.test(inner);
}

function isStar(piece: Piece | undefined): boolean {
  return isDelimiter(piece) && piece?.text[0] === '*';
}

/** Whether an opener could run together with a closer, or be taken for one. */
function isAmbiguous(pieces: readonly Piece[], index: number, outerOpeners: readonly number[]): boolean {
  const character = (pieces[index] as Piece).text[0];
  for (let previous = index - 1; isDelimiter(pieces[previous]); previous--) {
    if (pieces[previous]?.kind === Kind.Closer && pieces[previous]?.text[0] === character) return true;
  }
  if (character !== '*') return false;
  // One star and two never pair, by the rule of three. A run of three pairs with either.
  const outer = outerOpeners.find((opener) => isStar(pieces[opener]));
  if (outer === undefined || outer === index - 1) return false;
  const isLongRun = isDelimiter(pieces[outer + 1]);
  return isLongRun && (isDelimiter(pieces[index - 1]) || neighbour(pieces, index, -1) !== ' ');
}

/**
 * No delimiter can stand between punctuation and a word, as in `**Note:**text`, which is usual in Chinese and Japanese.
 * So the punctuation goes outside the run of delimiters that starts at `first`.
 */
function movePunctuationOut(pieces: readonly Piece[], first: number): void {
  let end = first;
  while (pieces[end]?.kind === pieces[first]?.kind) end++;
  const [before, after] = [pieces[first - 1], pieces[end]];
  if (before?.kind !== Kind.Text || after?.kind !== Kind.Text) return;
  if (pieces[first]?.kind === Kind.Closer && WORD.test(after.text[0] as string)) {
    const moved = PUNCTUATION_AFTER_WORD.exec(before.text)?.[0] ?? '';
    before.text = before.text.slice(0, before.text.length - moved.length);
    after.text = moved + after.text;
  } else if (pieces[first]?.kind === Kind.Opener && WORD.test(before.text.slice(-1))) {
    const moved = PUNCTUATION_BEFORE_WORD.exec(after.text)?.[0] ?? '';
    before.text += moved;
    after.text = after.text.slice(moved.length);
  }
}

/** Leaves out each pair of delimiters that a renderer might show as text, or pair otherwise. Returns `pieces` if all fit. */
export function withoutUnfitDelimiters(pieces: Piece[]): Piece[] {
  const openers: number[] = [];
  const unfit: number[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const { kind } = pieces[index] as Piece;
    if (kind >= Kind.Opener) movePunctuationOut(pieces, index);
    if (kind === Kind.Opener) openers.push(index);
    if (kind !== Kind.Closer) continue;
    const opener = openers.pop() as number;
    const fits = flanks(pieces, opener, 1) && flanks(pieces, index, -1) && !isAmbiguous(pieces, opener, openers);
    if (!fits) unfit.push(opener, index);
  }
  if (unfit.length === 0) return pieces;
  const dropped = new Set(unfit);
  return merged(pieces.filter((_, index) => !dropped.has(index)));
}
