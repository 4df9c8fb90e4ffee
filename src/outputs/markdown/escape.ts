import { Char, codeAt } from '../../core/text/char.js';
import { codeSpan } from './code.js';
import { Hazards, mayNeedEscapes } from './hazards.js';
import { draftOf, Host, LINE_BREAK, merged, NO_MARKUP, type Piece, PieceKind, type Surroundings } from './pieces.js';

/** Where GitHub starts a link by itself. A backslash ahead of the match stops it. */
const BARE_ADDRESS = /:\/\/|(?<=www)\./gi;
const MENTIONS_ADDRESS = /:\/\/|www\./i;
const LINK_OR_TAG = /\]\(|<[a-z]/i;
const WORD = /[^ \t\n]+/g;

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

/** `positions` count from where the text starts in its paragraph. */
function withBackslashes(text: string, start: number, positions: readonly number[]): string {
  let escaped = '';
  let from = 0;
  for (const position of positions) {
    escaped += `${text.slice(from, position - start)}\\`;
    from = position - start;
  }
  return escaped + text.slice(from);
}

function isEdgeOfLine(piece: Piece | undefined): boolean {
  return piece === undefined || piece === NO_MARKUP || piece === LINE_BREAK;
}

/** Whether a renderer could end a cell, a link or an emphasis in the middle of this code, which can take no escapes. */
function breaksOut(code: string, isLabel: boolean, isEmphasised: boolean, host: Host): boolean {
  // Blocks are read before code spans.
  if ((host === Host.Cell && code.includes('\\|')) || (isLabel && code.includes(']:'))) return true;
  // marked misses a code span in these places, and could then make a link or a tag of the rest.
  if (code.includes('`') && (isLabel || code.includes(']('))) return true;
  return ((isLabel && code.includes('\\')) || (isEmphasised && /[*~]/.test(code))) && LINK_OR_TAG.test(code);
}

/** Makes text of the code and formulas that are not safe as they are. Returns `pieces` if all are. */
export function withoutUnfitCode(pieces: Piece[], host: Host): Piece[] {
  let depth = 0;
  // Two pieces of code become one if the delimiters between them go.
  let before = '';
  let isChanged = false;
  for (const piece of pieces) {
    const { kind, text, isLabel } = piece;
    if (kind >= PieceKind.Opener) {
      depth += kind === PieceKind.Opener ? 1 : -1;
      continue;
    }
    const isCode = kind === PieceKind.Code || kind === PieceKind.Formula;
    if (isCode && breaksOut(before + text, isLabel, depth > 0, host)) {
      piece.kind = PieceKind.Text;
      isChanged = true;
    }
    before = isCode ? text.slice(-1) : '';
  }
  return isChanged ? merged(pieces) : pieces;
}

/** Writes a paragraph's pieces, so that its text stays text. */
export function joined(pieces: readonly Piece[], surroundings: Surroundings): string {
  let hazards: Hazards | null = null;
  let markdown = '';
  let start = 0;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as Piece;
    const { kind, text } = piece;
    let written = draftOf(piece);
    const end = start + written.length;
    if (kind === PieceKind.Text) {
      const isSuspect = mayNeedEscapes(piece, isEdgeOfLine(pieces[index - 1]), surroundings.usesReferences);
      if (isSuspect) {
        hazards ??= new Hazards(pieces, surroundings);
        written = withBackslashes(text, start, hazards.in(piece, start));
      }
      const touchesMarkup =
        !piece.isLabel && !isEdgeOfLine(pieces[index + 1]) && codeAt(text, text.length - 1) !== Char.Space;
      if ((isSuspect || touchesMarkup) && MENTIONS_ADDRESS.test(text)) written = breakAddresses(written, touchesMarkup);
    } else if (kind === PieceKind.Formula) {
      hazards ??= new Hazards(pieces, surroundings);
      // TeX cannot take escapes. GitHub's form with backticks is a code span to a renderer that knows no formulas.
      if (hazards.in(piece, start + 1).length > 0 || MENTIONS_ADDRESS.test(text)) written = `$${codeSpan(text)}$`;
    }
    markdown += written;
    start = end;
  }
  return markdown;
}

/** Whether a block with this TeX between `$$` would be plain text to a renderer that knows no formulas. */
export function isInertFormula(tex: string, usesReferences: boolean): boolean {
  const piece = { kind: PieceKind.Formula, text: tex, isLabel: false };
  return joined([piece], { host: Host.Block, usesReferences, isPart: false }) === draftOf(piece);
}
