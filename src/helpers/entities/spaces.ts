import { checkString } from '../../core/options/check.js';

/** Turns each space into `+`, as in form data. Nothing else changes, so this is not URL encoding. */
export function encodeSpaces(text: string): string {
  checkString(text);
  return text.replaceAll(' ', '+');
}

/** Turns each `+` into a space. Nothing else changes, not even `%20`. */
export function decodeSpaces(text: string): string {
  checkString(text);
  return text.replaceAll('+', ' ');
}
