import type { Origin } from './layout.js';

interface Held {
  text: string;
  origin: Origin;
  index: number;
}

function add(list: Held[], text: string, origin: Origin, index: number): void {
  const last = list.at(-1);
  const continues = last?.origin === origin && last.index + last.text.length === index;
  if (continues) last.text += text;
  else list.push({ text, origin, index });
}

/** Characters that are written only if visible text follows on their line. */
export class HeldCharacters {
  isEmpty = true;
  /** Whether someone typed no-break spaces at the start of the line. */
  isIndent = false;
  private endsInNoBreakSpace = false;
  /** Whitespace that does not collapse. */
  spaces: Held[] = [];
  /** At the start of what may become a word. */
  zeroWidths: Held[] = [];

  addSpace(text: string, origin: Origin, index: number, isTypedIndent = false): void {
    if (this.zeroWidths.length > 0) this.zeroWidths = [];
    add(this.spaces, text, origin, index);
    this.isIndent ||= isTypedIndent;
    this.endsInNoBreakSpace = isTypedIndent;
    this.isEmpty = false;
  }

  /** A space that collapses. Editors write every other space of an indent as one. */
  addGap(origin: Origin, index: number): void {
    if (this.endsInNoBreakSpace) this.addSpace(' ', origin, index);
    else if (this.zeroWidths.length > 0) this.zeroWidths = [];
  }

  addZeroWidth(text: string, origin: Origin, index: number): void {
    add(this.zeroWidths, text, origin, index);
    this.isEmpty = false;
  }

  drop(): void {
    if (this.isEmpty) return;
    this.spaces = [];
    this.zeroWidths = [];
    this.isEmpty = true;
    this.isIndent = false;
    this.endsInNoBreakSpace = false;
  }
}
