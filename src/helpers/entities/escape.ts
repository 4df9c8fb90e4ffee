import { escapeUTF8 } from 'entities/escape';
import { checkString } from '../../core/options/check.js';

const SPECIAL = /["&'<>]/;

/** Escapes `&`, `<`, `>`, `"` and `'`, for HTML text or a quoted attribute value. */
export function escapeHtml(text: string): string {
  checkString(text);
  // entities would write &apos;, which HTML 4 and some mail clients do not know.
  return escapeUTF8(text).replaceAll('&apos;', '&#39;');
}

/** Whether `escapeHtml` would change the text. */
export function needsEscape(text: string): boolean {
  checkString(text);
  return SPECIAL.test(text);
}
