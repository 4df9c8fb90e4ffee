// A paragraph is a list of pieces, so that the page's text is never mistaken for the markup around it.
import { codeSpan } from './code.js';

export enum PieceKind {
  Text,
  Code,
  Formula,
  /** Written as it stands: the edges of links and images, and line breaks. */
  Markup,
  Opener,
  Closer,
}

export interface Piece {
  kind: PieceKind;
  text: string;
  /** How many links and images have it between their brackets. */
  depth: number;
}

/** Stands at the ends of the list, so that every delimiter has two neighbours. */
export const NO_MARKUP: Piece = { kind: PieceKind.Markup, text: '', depth: 0 };
export const LINE_BREAK: Piece = { kind: PieceKind.Markup, text: '  \n', depth: 0 };

/** What a paragraph stands in, which decides what has a meaning in it. */
export enum Host {
  Block,
  Heading,
  Cell,
}

/** What the pieces of a paragraph are judged by. */
export interface Surroundings {
  host: Host;
  usesReferences: boolean;
  /** Whether the paragraph has more than these, with which any character here might pair. */
  isPart: boolean;
}

/** A piece as it is written if it needs no escape. */
export function draftOf({ kind, text }: Piece): string {
  if (kind === PieceKind.Code) return codeSpan(text);
  return kind === PieceKind.Formula ? `$${text}$` : text;
}

/** Adds a piece, or lengthens the last one: two code spans in a row would read as one with backticks inside. */
export function append(pieces: Piece[], piece: Piece): void {
  const last = pieces[pieces.length - 1] as Piece;
  if (last.kind === piece.kind && piece.kind <= PieceKind.Formula) last.text += piece.text;
  else pieces.push(piece);
}

/** For pieces of which some have gone, or changed their kind. */
export function merged(pieces: readonly Piece[]): Piece[] {
  const kept = pieces.slice(0, 1);
  for (const piece of pieces.slice(1)) append(kept, piece);
  return kept;
}
