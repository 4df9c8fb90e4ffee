import { codeSpan } from './code.js';
import { Hazards, isSuspect, mayOpenBlock } from './hazards.js';
import { Kind, type Piece, Place, type Setting } from './pieces.js';

/** Where GitHub starts a link by itself. A backslash ahead of the match stops it. */
const BARE_ADDRESS = /:\/\/|(?<=www)\./gi;
const MENTIONS_ADDRESS = /:\/\/|www\./i;
const WORD = /[^ \t\n]+/g;

function draftOf({ kind, text }: Piece): string {
  if (kind === Kind.Code) return codeSpan(text);
  return kind === Kind.Formula ? `$${text}$` : text;
}

/**
 * A bare address stays whole, though GitHub makes a link of it. But that link runs to the next space, and would swallow
 * a backslash or the markup there, so then the address is broken by an escape of its own.
 */
function breakAddresses(text: string, touchesMarkup: boolean): string {
  return text.replace(WORD, (word: string, index: number) => {
    const isAtRisk = word.includes('\\') || (touchesMarkup && index + word.length === text.length);
    return isAtRisk ? word.replace(BARE_ADDRESS, '\\$&') : word;
  });
}

function escapedText({ text, isLabel }: Piece, start: number, draft: string, positions: readonly number[]): string {
  let escaped = '';
  let from = 0;
  for (const position of positions) {
    escaped += `${text.slice(from, position - start)}\\`;
    from = position - start;
  }
  escaped += text.slice(from);
  if (isLabel || !MENTIONS_ADDRESS.test(text)) return escaped;
  return breakAddresses(escaped, (draft[start + text.length] ?? ' ') !== ' ');
}

function mayNeedEscapes({ kind, text }: Piece): boolean {
  return kind === Kind.Formula || (kind === Kind.Text && (isSuspect(text) || mayOpenBlock(text)));
}

/** Writes a paragraph's pieces, so that its text stays text. */
export function joinPieces(pieces: readonly Piece[], setting: Setting): string {
  if (!pieces.some(mayNeedEscapes)) return pieces.reduce((markdown, piece) => markdown + draftOf(piece), '');
  const drafts = pieces.map(draftOf);
  const draft = drafts.join('');
  const hazards = new Hazards(draft, setting, pieces);
  let markdown = '';
  let start = 0;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as Piece;
    const source = drafts[index] as string;
    if (piece.kind === Kind.Text) {
      markdown += escapedText(piece, start, draft, hazards.in(piece, start));
    } else if (piece.kind === Kind.Formula) {
      // TeX cannot take escapes. GitHub's form with backticks is a code span to a renderer that knows no formulas.
      const isInert = hazards.in(piece, start + 1).length === 0 && !MENTIONS_ADDRESS.test(piece.text);
      markdown += isInert ? source : `$${codeSpan(piece.text)}$`;
    } else {
      markdown += source;
    }
    start += source.length;
  }
  return markdown;
}

/** Whether a block with this TeX between `$$` would be plain text to a renderer that knows no formulas. */
export function isInertFormula(tex: string, usesReferences: boolean): boolean {
  const piece = { kind: Kind.Formula, text: tex, isLabel: false };
  return joinPieces([piece], { place: Place.Block, usesReferences, isPart: false }) === draftOf(piece);
}
