// Stretches that must not wrap are marked inside the line. The marks are control characters, which text never holds.

export const START = '\u0002';
export const END = '\u0003';

const MARKS = new RegExp(`[${START}${END}]`, 'g');

export function unbreakable(text: string): string {
  return START + text + END;
}

export function withoutMarks(text: string): string {
  return text.includes(START) ? text.replace(MARKS, '') : text;
}
