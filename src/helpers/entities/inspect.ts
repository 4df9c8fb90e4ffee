import { DecodingMode } from 'entities/decode';
import { checkString } from '../../core/options/check.js';
import { detach, endOfMatch } from '../../core/text/char.js';
import { CharKind, CLASSES, INVISIBLE } from '../../core/text/characters.js';
import { memoize } from '../../core/text/memoize.js';
import { faultOf, referenceAt } from '../../core/text/reference.js';

/** What can be wrong with an entity, or hide in text. */
export type EntityFindingKind =
  | 'double-escaped'
  | 'missing-semicolon'
  | 'unknown-name'
  | 'surrogate'
  | 'out-of-range'
  | 'bare-ampersand'
  | 'invisible';

/** One result of `inspectEntities`. */
export interface EntityFinding {
  kind: EntityFindingKind;
  start: number;
  end: number;
  /** The text from `start` to `end`. */
  source: string;
  /** For `invisible`: the character, such as `U+00A0`. */
  codePoint?: string;
  /** For `invisible`: its UTF-8 bytes, such as `c2 a0`. */
  bytes?: string;
}

const UNSEEN_CLASS = INVISIBLE + CLASSES[CharKind.NoBreakSpace];
const UNSEEN = new RegExp(`^[${UNSEEN_CLASS}]$`);
const SUSPECT = new RegExp(`[&${UNSEEN_CLASS}]`, 'g');
const NAME = /&[a-z][a-z\d]*/iy;

const identify = memoize((character) => ({
  codePoint: `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
  // Jest's jsdom environment has no TextEncoder.
  bytes: encodeURIComponent(character).replaceAll('%', ' ').trim().toLowerCase(),
}));

function finding(kind: EntityFindingKind, text: string, start: number, end: number): EntityFinding {
  return { kind, start, end, source: detach(text.slice(start, end)) };
}

/** Where the layers of escaping end that follow a reference to `&`. */
function endOfLayers(text: string, firstEnd: number): number {
  let end = firstEnd;
  for (let isAmpersand = true; isAmpersand; ) {
    const inner = referenceAt(text, end - 1, DecodingMode.Strict);
    end += inner === null ? 0 : inner.length - 1;
    isAmpersand = inner?.value === '&';
  }
  return end;
}

function inspectAmpersand(text: string, start: number): EntityFinding | null {
  const reference = referenceAt(text, start, DecodingMode.Legacy);
  const end = start + (reference?.length ?? 1);
  const fault = reference && faultOf(reference);
  if (fault) return finding(fault, text, start, end);
  if (reference !== null && text[end - 1] === ';') {
    if (UNSEEN.test(reference.value))
      return { ...finding('invisible', text, start, end), ...identify(reference.value) };
    const layersEnd = reference.value === '&' ? endOfLayers(text, end) : end;
    return layersEnd > end ? finding('double-escaped', text, start, layersEnd) : null;
  }
  const nameEnd = endOfMatch(NAME, text, start);
  if (nameEnd !== -1 && text[nameEnd] === ';') return finding('unknown-name', text, start, nameEnd + 1);
  if (reference !== null) return finding('missing-semicolon', text, start, end);
  // A name ahead of `=` is a parameter of a URL.
  const isName = nameEnd !== -1 && text[nameEnd] !== '=';
  const isKnown = isName && referenceAt(`${text.slice(start, nameEnd)};`, 0, DecodingMode.Strict) !== null;
  return isKnown ? finding('missing-semicolon', text, start, nameEnd) : finding('bare-ampersand', text, start, end);
}

/** Finds broken or doubly escaped entities and invisible characters, in order. */
export function inspectEntities(text: string): EntityFinding[] {
  checkString(text);
  const findings: EntityFinding[] = [];
  for (let end = endOfMatch(SUSPECT, text, 0); end !== -1; end = endOfMatch(SUSPECT, text, end)) {
    const character = text[end - 1] as string;
    const found =
      character === '&'
        ? inspectAmpersand(text, end - 1)
        : { ...finding('invisible', text, end - 1, end), ...identify(character) };
    if (found !== null) findings.push(found);
  }
  return findings;
}
