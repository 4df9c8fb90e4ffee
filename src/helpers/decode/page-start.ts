// What the first bytes of a page show, read as Latin-1. This file loads no decoder.

/** Many pages declare their charset later than the 1024 bytes that the standard asks for. */
export const SNIFFED_BYTES = 65_536;
export const STARTS_WITH_MARKUP = /^\s*<(?:[a-z]+[\s/>]|h\d|!--|!doctype|\?xml)/i;
/** It captures something where the charset is UTF-8. */
export const LIKE_A_DECLARATION = /<meta[\s/][^<>]*charset(=["']?utf-8)?/i;

/** Whether the bytes are a page in UTF-8, provided that they are valid as that. Most pages are. */
export function startsAsUtf8Page(head: string): boolean {
  if (!STARTS_WITH_MARKUP.test(head)) return false;
  const declaration = LIKE_A_DECLARATION.exec(head);
  return declaration === null ? !head.startsWith('<?xml') : declaration[1] !== undefined;
}
