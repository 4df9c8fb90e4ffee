// Elements such as script and textarea hold text up to their end tag, whatever it looks like.
import { Char, codeAt, endOfMatch, isAsciiWhitespace, LOWER_CASE_BIT } from '../text/char.js';

export function normalizeNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** What the standard's tokenizer makes of CR and NUL in raw text and attribute values. */
export function normalizeRawText(text: string): string {
  return normalizeNewlines(text).replaceAll('\0', '\ufffd');
}

function isTagNameAt(html: string, start: number, name: string): boolean {
  if (start + name.length >= html.length) return false;
  for (let index = 0; index < name.length; index++) {
    if ((codeAt(html, start + index) | LOWER_CASE_BIT) !== codeAt(name, index)) return false;
  }
  const after = codeAt(html, start + name.length);
  return after === Char.GreaterThan || after === Char.Slash || isAsciiWhitespace(after);
}

const ESCAPED_SCRIPT_MARK = /-->|<\/?script[\t\n\f\r />]/gi;

/**
 * Where a script's `<!--` stretch ends, or -1 if it holds a `<script`, which changes what ends the element.
 * https://html.spec.whatwg.org/multipage/scripting.html#restrictions-for-contents-of-script-elements
 */
function skipEscapedScript(html: string, opener: number): number {
  const end = endOfMatch(ESCAPED_SCRIPT_MARK, html, opener + '<!'.length);
  if (end === -1) return html.length;
  if (html.startsWith('-->', end - '-->'.length)) return end;
  const endTag = end - '</script>'.length;
  return html.startsWith('</', endTag) ? endTag : -1;
}

/** The index of the end tag of `name`, or the end of the input. -1 leaves the search to parse5's own states. */
export function findRawTextEnd(html: string, start: number, name: string): number {
  let index = html.indexOf('<', start);
  while (index !== -1 && index + 1 < html.length) {
    const second = codeAt(html, index + 1);
    if (second === Char.Slash && isTagNameAt(html, index + 2, name)) return index;
    const isEscape = second === Char.Exclamation && name === 'script' && html.startsWith('<!--', index);
    const resume = isEscape ? skipEscapedScript(html, index) : index + 1;
    if (resume === -1) return -1;
    index = html.indexOf('<', resume);
  }
  return html.length;
}
