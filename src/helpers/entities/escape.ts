import { escapeUTF8 } from 'entities/escape';
import { checkString } from '../../core/options/check.js';

const SPECIAL = /["&'<>]/;

/** Escapes `&`, `<`, `>`, `"` and `'`, for HTML text or a quoted attribute value. */
export function escapeHtml(text: string): string {
  // entities would write &apos;, which HTML 4 and some mail clients do not know.
  return escapeUTF8(checkString(text)).replaceAll('&apos;', '&#39;');
}

/** Whether `escapeHtml` would change the text. */
export function needsEscape(text: string): boolean {
  return SPECIAL.test(checkString(text));
}

/** Turns each space into `+`, as in form data. Nothing else changes, so this is not URL encoding. */
export function encodeSpaces(text: string): string {
  return checkString(text).replaceAll(' ', '+');
}

/** Turns each `+` into a space. Nothing else changes, not even `%20`. */
export function decodeSpaces(text: string): string {
  return checkString(text).replaceAll('+', ' ');
}
