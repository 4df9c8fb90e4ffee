import type { TextSettings } from '../options/types.js';
import type { Element } from '../parse/tree.js';
import { type Box, Display, Role } from '../style/box.js';
import type { Page } from '../walk/walk.js';
import { PlainWriter } from './plain-writer.js';
import { RangeSink } from './range-sink.js';

const SHORTEST_LEAD = 80;

function holdsNoLead({ role }: Box): boolean {
  return role === Role.Surround || role === Role.Heading;
}

/** Also finds the first real paragraph: a long enough stretch of text between the edges of blocks. */
export class LeadWriter extends PlainWriter<RangeSink> {
  private paragraph = this.sink.open();
  private leadStart: number | null = null;
  private asideDepth = 0;

  constructor(page: Page, settings: TextSettings) {
    super(new RangeSink(null), page, settings);
  }

  override enter(element: Element, box: Box): void {
    if (box.display >= Display.Division) this.endParagraph();
    if (holdsNoLead(box)) this.asideDepth++;
    super.enter(element, box);
  }

  override leave(element: Element, box: Box): void {
    super.leave(element, box);
    if (box.display >= Display.Division) this.endParagraph();
    if (holdsNoLead(box)) this.asideDepth--;
  }

  override finish(): void {
    this.endParagraph();
    super.finish();
  }

  textFromLead(): string {
    return this.sink.toString().slice(this.leadStart ?? 0);
  }

  private endParagraph(): void {
    if (this.leadStart !== null) return;
    const { start, end } = this.sink.close(this.paragraph);
    if (this.asideDepth === 0 && end - start >= SHORTEST_LEAD) this.leadStart = start;
    else this.paragraph = this.sink.open();
  }
}
