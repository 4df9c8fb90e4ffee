// Puts finished blocks into their quotes and lists. A container that never gets a block leaves no trace.
import type { Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { TextBuilder } from '../../core/text/text-builder.js';

/** Every line repeats its indent, so deeper containers add none. */
const WIDEST_INDENT = 48;
const LARGEST_NUMBER = 999_999_999;
const QUOTE = '> ';
const LINE_END = /\n/g;

/**
 * The document, a quote, or a list with its current item.
 * An item lasts until the next, so it takes in a sublist or a definition that follows it.
 */
class Container {
  /** What its first line starts with, until that has been written. */
  marker = '';
  /** What its other lines start with, which includes the indent of the containers around it. */
  indent: string;
  hasLines = false;
  /** The last thing in it, or in its current item. */
  last: Container | 'paragraph' | 'block' | null = null;
  hasBlankLine = false;
  /** Of its current item; null for a bullet. */
  number: number | null = null;
  /** Lists in a row stay apart only if their markers differ. */
  usesOtherSign = false;

  constructor(
    readonly span: Span | null,
    readonly outer: Container | null,
  ) {
    this.indent = outer?.indent ?? '';
  }

  get isList(): boolean {
    return this.span !== null && !this.span.is(Role.Quote);
  }

  /** Until a list has an item, its blocks belong to the container around it. */
  get hasNoItemYet(): boolean {
    return this.indent.length === this.outer?.indent.length;
  }

  start(marker: string): void {
    const outerIndent = (this.outer as Container).indent;
    this.marker = marker;
    if (this.indent.length !== outerIndent.length + marker.length) {
      this.indent = outerIndent + (marker === QUOTE ? QUOTE : ' '.repeat(marker.length));
    }
    this.last = null;
  }
}

export class Blocks {
  private readonly text = new TextBuilder();
  private innermost = new Container(null, null);
  /** What to return to when each open container closes. */
  private readonly enclosing: Container[] = [];
  /** The outermost container that is too deep to be shown. */
  private tooDeep: Span | null = null;

  constructor(private readonly isLoose: boolean) {}

  /** The list that an item would belong to. */
  get list(): Span | null {
    return this.innermost.isList && this.tooDeep === null ? this.innermost.span : null;
  }

  /** Whether the next block is the first of an item. */
  get startsItem(): boolean {
    return this.list !== null && this.innermost.marker !== '';
  }

  open(span: Span): void {
    if (this.innermost.indent.length >= WIDEST_INDENT) this.tooDeep ??= span;
    if (this.tooDeep !== null) return;
    this.enclosing.push(this.innermost);
    this.innermost = new Container(span, this.holder);
    if (span.is(Role.Quote)) this.innermost.start(QUOTE);
  }

  close(span: Span): void {
    if (span === this.tooDeep) this.tooDeep = null;
    if (span === this.innermost.span) this.innermost = this.enclosing.pop() as Container;
  }

  /** Starts an item of the innermost list. */
  item(ordinal: number | null): void {
    if (this.list === null) return;
    const list = this.innermost;
    const number = ordinal !== null && ordinal >= 0 && ordinal <= LARGEST_NUMBER ? ordinal : null;
    // A renderer counts on from the first number. So an empty item keeps its place, and a jump starts another list.
    if (list.hasLines && list.number !== null && list.marker !== '') this.write('');
    if (!list.hasLines) list.usesOtherSign = wouldMerge(list, number);
    else if (number !== null && list.number !== number - 1) list.usesOtherSign = !list.usesOtherSign;
    list.number = number;
    if (number === null) list.start(list.usesOtherSign ? '+ ' : '- ');
    else list.start(`${number}${list.usesOtherSign ? ')' : '.'} `);
  }

  write(block: string, kind: 'paragraph' | 'block' = 'block', isOneLine = false): void {
    const { holder } = this;
    let markers = '';
    let started: Container | null = null;
    let continued = holder;
    let canInterrupt = true;
    for (; continued.marker !== ''; continued = continued.outer as Container) {
      started = continued;
      markers = started.marker + markers;
      canInterrupt &&= started.isList && (started.number ?? 1) === 1;
    }
    const isClose = !this.isLoose && started !== null && followsClosely(started, continued, canInterrupt);
    const gap = this.text.isEmpty ? '' : isClose ? '\n' : blankLine(continued.indent);
    const lines = block === '' ? markers.trimEnd() : markers + (isOneLine ? block : indented(block, holder.indent));
    this.text.add(gap + continued.indent + lines);

    holder.last = kind;
    for (let container = holder; container.outer !== null; container = container.outer) {
      container.hasBlankLine = container.marker === '' && (container.hasBlankLine || !isClose);
      container.marker = '';
      container.hasLines = true;
      container.outer.last = container;
    }
  }

  /** Stars where dashes would merge with a bullet, or start front matter. */
  rule(): void {
    this.write(this.text.isEmpty || this.holder.marker !== '' ? '***' : '---');
  }

  toString(): string {
    return this.text.finish();
  }

  private get holder(): Container {
    return this.innermost.hasNoItemYet ? (this.innermost.outer as Container) : this.innermost;
  }
}

/** Whether a list with the usual marker would read as more of the list before it. Lists of terms may. */
function wouldMerge({ span, outer }: Container, number: number | null): boolean {
  const before = outer?.last;
  if (!(before instanceof Container && before.span?.is(Role.List) && span?.is(Role.List))) return false;
  return !before.usesOtherSign && (before.number === null) === (number === null);
}

/** Whether an item needs no blank line ahead of it: after an item without one, or as a sublist after its text. */
function followsClosely(list: Container, outer: Container, canInterrupt: boolean): boolean {
  if (list.hasLines) return !list.hasBlankLine;
  return canInterrupt && outer.isList && outer.last === 'paragraph' && !outer.hasBlankLine;
}

function blankLine(indent: string): string {
  return indent === '' ? '\n\n' : `\n${indent.trimEnd()}\n`;
}

function indented(block: string, indent: string): string {
  if (indent === '') return block;
  const blank = `\n${indent.trimEnd()}`;
  const indentedLine = `\n${indent}`;
  return block.replace(LINE_END, (_, index: number) => (block[index + 1] === '\n' ? blank : indentedLine));
}
