// The ordinary forms of an attribute: a strict subset of the standard's grammar, read the same way.
// No pattern built from these has a required ending, so none can backtrack over an attribute.
export const SPACE = '[\\t\\n\\f\\r ]';
export const NAME_CHARACTER = '[!#-.0-;?-~]';
export const VALUE = `"[^"]*"|'[^']*'|[^\\t\\n\\f\\r >"'][^\\t\\n\\f\\r >]*`;
export const EQUALS = `${SPACE}*=${SPACE}*`;
export const OPTIONAL_VALUE = `(?:${EQUALS}(?:${VALUE}))?`;

export function literal(text: string): string {
  return text.replace(/\W/g, '\\$&');
}
