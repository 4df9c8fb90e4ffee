import { displayWidth } from '../../core/text/width.js';
import { Line } from './line.js';

const DEEPEST = 16;

interface Level {
  lead: string;
  indent: string;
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

  nextLine(start: number): Line {
    const level = this.levels.at(-1) as Level;
    // A blank line above it lies in the levels that it shares with the last line.
    const blank = (this.levels[this.shared - 1] as Level).indent.trimEnd();
    const line = new Line(start, this.leadOf(level), level.indent, blank);
    this.lines++;
    this.shared = this.levels.length;
    return line;
  }

  openQuote(): void {
    const outer = this.outerLevel();
    const [lead, indent] = [this.leadOf(outer), outer.indent];
    const mark = (prefix: string): string => `${outer.isQuote ? prefix.slice(0, -1) : prefix}> `;
    this.levels.push({ lead: mark(lead), indent: mark(indent), isQuote: true, linesBefore: this.lines });
  }

  /** With a hanging indent. */
  openItem(marker: string): void {
    const outer = this.outerLevel();
    const indent = outer.indent + ' '.repeat(displayWidth(marker));
    this.levels.push({ lead: this.leadOf(outer) + marker, indent, isQuote: false, linesBefore: this.lines });
  }

  close(): void {
    this.levels.pop();
    this.shared = Math.min(this.shared, this.levels.length);
  }

  /** Past the deepest level, a new one takes the place of the last. */
  private outerLevel(): Level {
    return this.levels[Math.min(this.levels.length, DEEPEST) - 1] as Level;
  }

  private leadOf(level: Level): string {
    return level.linesBefore === this.lines ? level.lead : level.indent;
  }
}
