import { holdsPlaceholder } from '../parse/placeholders.js';
import type { Document } from '../parse/tree.js';
import { INVISIBLE } from '../text/characters.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a URL parser drops these too
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028\u2029]/g;
const ORDINARY_URL = /^(?:[/#]|https?:\/\/\w)[!-~]*$/;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;
/** Code, inline data, or a scheme with nothing after it, as templates leave them. */
const NOT_AN_ADDRESS = /^(?:(?:javascript|vbscript|data):|(?:https?|mailto|tel):\/*$)/i;
const UNSEEN = /* @__PURE__ */ new RegExp(`[${INVISIBLE}]`, 'g');
/** What can stand around an address in a sentence, as in `Kit <kit@example.com>.` */
const AROUND_ADDRESS = /[\s<>()[\]"]+|[.,;:!?](?![^\s>)\]"])/;

/** Null for what is no URL. `URL.canParse` gives wrong answers on Node 20 and 22 once it has been optimised. */
export function resolve(url: string, base: string): string | null {
  try {
    return new URL(url, base || undefined).href;
  } catch {
    return null;
  }
}

/** The URL that relative links resolve against, or the empty string. */
export function baseOf({ metadata }: Document, baseUrl: string): string {
  const href = metadata
    .find(({ name, attributes }) => name === 'base' && attributes.has('href'))
    ?.attributes.get('href');
  const base = href === undefined ? null : resolve(href, baseUrl);
  return base === null || NOT_AN_ADDRESS.test(base) ? baseUrl : base;
}

/** Whether it has nothing to clean or encode. It starts with a slash, a hash sign or the scheme of the web. */
export function isOrdinaryUrl(href: string): boolean {
  return ORDINARY_URL.test(href);
}

/** An `href` made fit to print, or null if it leads nowhere. */
export function cleanHref(href: string | undefined): string | null {
  if (href === undefined || isOrdinaryUrl(href)) return href ?? null;
  const url = href.replace(UNPRINTABLE, '').trim().toWellFormed();
  return !url || NOT_AN_ADDRESS.test(url) ? null : url;
}

export function absoluteUrl(url: string, base: string): string {
  if ((base === '' && !url.includes(' ')) || holdsPlaceholder(url)) return url;
  const resolved = base === '' || SCHEME.test(url) ? null : resolve(url, base);
  return resolved ?? (/^tel:/i.test(url) ? url : url.replaceAll(' ', '%20'));
}

/** Without its percent escapes, if they are valid. */
export function decoded(url: string): string {
  try {
    return url.includes('%') ? decodeURI(url) : url;
  } catch {
    return url;
  }
}

function essence(address: string): string {
  return decoded(address.replace(UNSEEN, '').trim())
    .toLowerCase()
    .replace(/^(?:[a-z]+:\/\/|\/\/|mailto:|tel:|sms:)?(?:www\.)?/, '')
    .replace(/\/$/, '');
}

/** Whether printing the URL after this link text would only repeat it. */
export function saysTheSame(text: string, url: string): boolean {
  if (/^(?:tel:|sms:|\+?[\d\s().-]+$)/i.test(url)) {
    const number = (address: string): string => essence(address).replace(/[\s+()./\p{Pd}]/gu, '');
    return number(text) === number(url);
  }
  // Most link texts are words, and most URLs have a dot.
  if (url.includes('.') && !text.includes('.') && !url.includes('?')) return false;
  const address = essence(/^mailto:/i.test(url) ? (url.split('?', 1)[0] as string) : url);
  // A relative URL such as `menu` is not given by the words "our menu".
  const words = SCHEME.test(url) || url.includes('@') ? text.split(AROUND_ADDRESS) : [];
  return [text, ...words].some((word) => essence(word) === address);
}
