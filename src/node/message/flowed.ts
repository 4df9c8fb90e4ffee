/** The marks of a quotation, and the space that a sender adds after them or before any line. */
const LINE_START = /^(?:>(?: ?>){0,999})? ?/;
const SIGNATURE_SEPARATOR = '-- ';

/**
 * Joins the lines of `format=flowed` text into paragraphs (RFC 3676). A space at the end of a line joins the next to it,
 * unless that is empty, is quoted to another depth, or starts a signature. With `deletesSpace`, that space is no text.
 */
export function unflow(source: string, deletesSpace: boolean): string {
  const lines: string[] = [];
  /** The depth of the line before, if it may be joined. */
  let openDepth = -1;
  for (const line of source.split(/\r?\n/)) {
    const start = LINE_START.exec(line)?.[0] ?? '';
    const depth = start.replaceAll(' ', '').length;
    const text = line.slice(start.length);
    const isFlowed = text.endsWith(' ') && text !== SIGNATURE_SEPARATOR;
    const kept = isFlowed && deletesSpace ? text.slice(0, -1) : text;
    if (depth === openDepth && text !== '' && text !== SIGNATURE_SEPARATOR) lines[lines.length - 1] += kept;
    else lines.push(depth > 0 ? start + kept : kept);
    openDepth = isFlowed ? depth : -1;
  }
  return lines.join('\n');
}
