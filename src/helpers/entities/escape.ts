import { escapeUTF8 } from 'entities/escape';
import { checkString } from '../../core/options/check.js';

const SPECIAL = /["&'<>]/;

/** Escapes `&`, `<`, `>`, `"` and `'`, for HTML text or a quoted attribute value. */
export function escapeHtml(text: string): string {
  checkString(text);
  // entities would write &apos;, which HTML 4 and some mail clients do not know.
  let escaped = '';
  let start = 0;
  for (let index = text.indexOf("'"); index !== -1; index = text.indexOf("'", start)) {
    escaped += `${escapeUTF8(text.slice(start, index))}&#39;`;
    start = index + 1;
  }
  return escaped + escapeUTF8(text.slice(start));
}

/** Whether `escapeHtml` would change the text. */
export function needsEscape(text: string): boolean {
  checkString(text);
  return SPECIAL.test(text);
}
