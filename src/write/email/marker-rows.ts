// Outlook spaces real lists badly, so templates draw them as tables with the bullet in a cell of its own.
import { displayWidth } from '../../text/width.js';
import type { Line, LineSink } from './lines.js';
import type { Cell } from './table-shape.js';

const MARKER = /^(?:[-–*•·◦▪■●►›»✓✔]|\d{1,2}[.)])$/;

export function isMarkerRow([marker, item, ...others]: Cell[]): boolean {
  return others.length === 0 && marker?.lineCount === 1 && MARKER.test(marker.lines?.[0] ?? '') && item?.lines != null;
}

/** Turns the row into a list item with a hanging indent. */
export function joinMarkerRow(row: Cell[], sink: LineSink): void {
  const [{ first }, item] = row as [Cell, Cell];
  const marker = `${first.text} `;
  const frame = { ...first.frame, indent: first.frame.indent + ' '.repeat(displayWidth(marker)) };
  const others: Line[] = [];
  for (let line = item.first; line !== item.last; others.push(line)) line = line.next as Line;
  for (const line of others) Object.assign(line, { frame, prefix: frame.indent });
  Object.assign(first, { frame, prefix: first.prefix + marker, text: item.first.text, row: item.first.row });
  sink.replaceAfter(first, item.last, item.lineCount, others);
}
