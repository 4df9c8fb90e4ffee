/** The `essence` is in lower case, such as `text/html`, and empty where the header names none. */
type MediaType = { essence: string; charset: string | undefined };

const LISTED_VALUE = /(?:[^",]+|"(?:[^"\\]+|\\.)*"?)+/g;
const ESSENCE = /^\s*([\w!#$%&'*+.^`|~-]+\/[\w!#$%&'*+.^`|~-]+)/;
const PARAMETER = /;([^=;]*)(?:=\s*("(?:[^"\\]+|\\.)*"?|[^;]*))?/g;

function charsetOf(value: string): string | undefined {
  const parameter = [...value.matchAll(PARAMETER)].find(([, name = '']) => /^\s*charset\s*$/i.test(name));
  return parameter?.[2]?.replace(/["'\\]/g, '').trim() || undefined;
}

/**
 * Reads a `Content-Type`, or several joined by commas. The last counts, but it does not take away the charset of an
 * earlier one of the same type. https://fetch.spec.whatwg.org/#concept-header-extract-mime-type
 */
export function mediaTypeOf(header: string): MediaType {
  let type: MediaType = { essence: '', charset: undefined };
  let firstCharset: string | undefined;
  for (const value of header.match(LISTED_VALUE) ?? []) {
    const essence = ESSENCE.exec(value)?.[1]?.toLowerCase();
    if (essence === undefined || essence === '*/*') continue;
    const charset = charsetOf(value);
    if (essence !== type.essence) firstCharset = charset;
    type = { essence, charset: charset ?? firstCharset };
  }
  return type;
}
