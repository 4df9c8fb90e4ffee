import { displayWidth } from '../../core/text/width.js';
import type { Margin } from './line.js';

const DEEPEST = 16;

interface Level extends Margin {
  isQuote: boolean;
  /** How many lines there were when it opened. Only the next one gets its lead. */
  linesBefore: number;
}

/** The open quotes and list items, and what they put ahead of each line. */
export class Margins {
  private readonly levels: Level[] = [{ lead: '', indent: '', isQuote: false, linesBefore: 0 }];
  private lines = 0;
  /** The fewest levels that were open at any point since the last line. */
  private shared = 1;

  get indent(): string {
    return (this.levels.at(-1) as Level).indent;
  }

  /** A blank line between the last line and the next. */
  get blank(): string {
    return (this.levels[this.shared - 1] as Level).indent.trimEnd();
  }

  nextLine(): Margin {
    const margin = this.marginOf(this.levels.at(-1) as Level);
    this.lines++;
    this.shared = this.levels.length;
    return margin;
  }

  openQuote(): void {
    const outer = this.outerLevel();
    const { lead, indent } = this.marginOf(outer);
    const mark = (prefix: string): string => `${outer.isQuote ? prefix.slice(0, -1) : prefix}> `;
    this.levels.push({ lead: mark(lead), indent: mark(indent), isQuote: true, linesBefore: this.lines });
  }

  /** With a hanging indent. */
  openItem(marker: string): void {
    const { lead, indent } = this.marginOf(this.outerLevel());
    const hanging = indent + ' '.repeat(displayWidth(marker));
    this.levels.push({ lead: lead + marker, indent: hanging, isQuote: false, linesBefore: this.lines });
  }

  close(): void {
    this.levels.pop();
    this.shared = Math.min(this.shared, this.levels.length);
  }

  /** Past the deepest level, a new one takes the place of the last. */
  private outerLevel(): Level {
    return this.levels[Math.min(this.levels.length, DEEPEST) - 1] as Level;
  }

  private marginOf(level: Level): Margin {
    return level.linesBefore === this.lines ? level : { lead: level.indent, indent: level.indent };
  }
}
