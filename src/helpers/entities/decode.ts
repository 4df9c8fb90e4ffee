import { DecodingMode, decodeHTML, decodeXML } from 'entities/decode';
import { checkString, oneOf, optionReader } from '../../core/options/check.js';
import { faultOf, referenceAt } from '../../core/text/reference.js';

/** The options of `decodeEntities`. */
export interface DecodeOptions {
  /**
   * `'strict'` needs the semicolon. `'browser'` also takes the legacy names without it. `'attribute'` is how a browser
   * reads an attribute. `'xml'` knows five names. Default: `'strict'`.
   */
  mode?: 'strict' | 'browser' | 'attribute' | 'xml' | undefined;
}

const readDecodeOptions = optionReader<DecodeOptions>({ mode: oneOf('strict', 'browser', 'attribute', 'xml') });

const DECODERS = {
  strict: (text: string): string => decodeHTML(text, DecodingMode.Strict),
  browser: (text: string): string => decodeHTML(text, DecodingMode.Legacy),
  attribute: (text: string): string => decodeHTML(text, DecodingMode.Attribute),
  xml: decodeXML,
};

/** Decodes one layer of entities. Unknown names, and numbers that name no character, stay as written. */
export function decodeEntities(text: string, options?: DecodeOptions): string {
  checkString(text);
  const decode = DECODERS[readDecodeOptions(options).mode];
  const decoded = decode(text);
  // Every bad number becomes U+FFFD, so without one there is nothing to put back.
  if (decoded.length === text.length || !decoded.includes('\ufffd')) return decoded;
  let result = '';
  let done = 0;
  for (const { index: start } of text.matchAll(/&#/g)) {
    const reference = referenceAt(text, start, DecodingMode.Legacy);
    if (reference === null || faultOf(reference) === null) continue;
    const end = start + reference.length;
    result += decode(text.slice(done, start)) + text.slice(start, end);
    done = end;
  }
  return result + decode(text.slice(done));
}

/** Rewrites HTML's named entities as decimal references, which XML accepts. XML's own five names stay. */
export function toNumericEntities(text: string): string {
  return checkString(text).replace(/&[a-z][a-z\d]*;/gi, (name) => {
    const value = DECODERS.strict(name);
    if (value === name || decodeXML(name) !== name) return name;
    return Array.from(value, (character) => `&#${character.codePointAt(0)};`).join('');
  });
}
