import { Char, codeAt } from '../../core/text/char.js';
import { codeSpan } from './code.js';
import { Hazards, mayNeedEscapes } from './hazards.js';
import { draftOf, Host, LINE_BREAK, merged, NO_MARKUP, type Piece, PieceKind, type Surroundings } from './pieces.js';

/** Where GitHub starts a link by itself. A backslash ahead of the match stops it. */
const BARE_ADDRESS = /:\/\/|(?<=www)\./gi;
const MENTIONS_ADDRESS = /:\/\/|www\./i;
const LINK_OR_TAG = /\]\(|<[a-z/!?]|:\/\/|www\./i;
/** Not that of `[1]`, which is closed at once. */
const OPEN_BRACKETS = /\[(?![^[\]\\]*\])/g;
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

function isEdgeOfLine(piece: Piece | undefined): boolean {
  return piece === undefined || piece === NO_MARKUP || piece === LINE_BREAK;
}

function isCode({ kind }: Piece): boolean {
  return kind === PieceKind.Code || kind === PieceKind.Formula;
}

/**
 * CommonMark reads code spans first. marked first looks for the end of each emphasis and link, and can find it inside
 * code. From there on it may take any code for Markdown. This tells whether a paragraph has what that needs.
 */
function mayLoseTrackOfCode(pieces: readonly Piece[]): boolean {
  const hasEmphasis = pieces.some(({ kind }) => kind === PieceKind.Opener);
  let followsEmphasis = false;
  let openBrackets = 0;
  return pieces.some((piece) => {
    const { kind, text, depth } = piece;
    followsEmphasis ||= kind === PieceKind.Opener;
    if (kind === PieceKind.Text) openBrackets += text.match(OPEN_BRACKETS)?.length ?? 0;
    if (!isCode(piece)) return hasEmphasis && text.includes('`');
    // Without emphasis, marked overlooks code only inside two brackets.
    const mayBeInLabel = depth > 0 || openBrackets > (hasEmphasis ? 0 : 1);
    return text.includes('`') || (followsEmphasis && /[*~]/.test(text)) || (mayBeInLabel && /[[\]\\]/.test(text));
  });
}

/** Code can take no escapes, so this makes text of any that is not safe as it is. Returns `pieces` if all are. */
export function withoutUnfitCode(pieces: Piece[], host: Host): Piece[] {
  let mayBeExposed: boolean | undefined;
  // Two pieces of code become one if the delimiters between them go.
  let before = '';
  let isChanged = false;
  for (const piece of pieces) {
    if (piece.kind >= PieceKind.Opener) continue;
    const code = isCode(piece) ? before + piece.text : '';
    before = code.slice(-1);
    if (code === '') continue;
    // Cells and link definitions are read before code spans, and marked sees no link around a backtick in code.
    const breaksOut = (host === Host.Cell && code.includes('\\|')) || (piece.depth > 0 && /\]:|`/.test(code));
    if (!breaksOut) {
      if (!LINK_OR_TAG.test(code)) continue;
      mayBeExposed ??= mayLoseTrackOfCode(pieces);
      if (!mayBeExposed) continue;
    }
    piece.kind = PieceKind.Text;
    isChanged = true;
  }
  return isChanged ? merged(pieces) : pieces;
}

/**
 * Writes a paragraph's pieces, so that its text stays text. It goes backwards, since the engine is slow to join strings
 * whose sum is short, as a link's bracket and its text mostly are.
 */
export function joined(pieces: readonly Piece[], surroundings: Surroundings): string {
  let hazards: Hazards | null = null;
  let markdown = '';
  let fromEnd = 0;
  for (let index = pieces.length - 1; index >= 0; index--) {
    const piece = pieces[index] as Piece;
    const { kind, text } = piece;
    let written = draftOf(piece);
    fromEnd += written.length;
    if (kind === PieceKind.Text) {
      const isSuspect = mayNeedEscapes(piece, isEdgeOfLine(pieces[index - 1]), surroundings.usesReferences);
      if (isSuspect) {
        hazards ??= new Hazards(pieces, surroundings);
        written = hazards.escape(piece, hazards.draft.length - fromEnd);
      }
      const touchesMarkup =
        piece.depth === 0 && !isEdgeOfLine(pieces[index + 1]) && codeAt(text, text.length - 1) !== Char.Space;
      if ((isSuspect || touchesMarkup) && MENTIONS_ADDRESS.test(text)) written = breakAddresses(written, touchesMarkup);
    } else if (kind === PieceKind.Formula) {
      hazards ??= new Hazards(pieces, surroundings);
      // TeX cannot take escapes. GitHub's form with backticks is a code span to a renderer that knows no formulas.
      if (hazards.escape(piece, hazards.draft.length - fromEnd + 1) !== text || MENTIONS_ADDRESS.test(text))
        written = `$${codeSpan(text)}$`;
    }
    markdown = written + markdown;
  }
  return markdown;
}

/** Whether a block with this TeX between `$$` would be plain text to a renderer that knows no formulas. */
export function isInertFormula(tex: string, usesReferences: boolean): boolean {
  const piece = { kind: PieceKind.Formula, text: tex, depth: 0 };
  return joined([piece], { host: Host.Block, usesReferences, isPart: false }) === draftOf(piece);
}
