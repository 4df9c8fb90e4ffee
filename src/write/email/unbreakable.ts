// Stretches that must not wrap are marked inside the line, with control characters, which text never holds.

/** Stands for a space. */
const GLUE = '\u0001';
/** Around text in a script that could break without a space. */
export const START = '\u0002';
export const END = '\u0003';

/** Thai and the scripts after it, but not the general punctuation and symbols. */
export const MAY_BE_UNSPACED = /[\u0e00-\u1fff\u2e80-\uffff]/;

const GLUES = new RegExp(GLUE, 'g');
const ENCLOSURES = new RegExp(`[${START}${END}]`, 'g');

export function unbreakable(text: string): string {
  const glued = text === ' ' ? GLUE : text.includes(' ') ? text.replace(/ /g, GLUE) : text;
  return MAY_BE_UNSPACED.test(text) ? START + glued + END : glued;
}

export function isGlue(character: string | undefined): boolean {
  return character === GLUE;
}

export function withoutTrailingSpaces(line: string): string {
  let end = line.length;
  while (end > 0 && (isGlue(line[end - 1]) || line[end - 1]?.trim() === '')) end--;
  return line.slice(0, end);
}

export function withoutMarks(text: string): string {
  const open = text.includes(START) ? text.replace(ENCLOSURES, '') : text;
  return open.includes(GLUE) ? open.replace(GLUES, ' ') : open;
}
