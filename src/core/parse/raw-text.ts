// Elements such as script and textarea hold text up to their end tag, whatever it looks like.
import { Char, codeAt, indexOf, isAsciiWhitespace } from '../text/char.js';
import { isNameAt } from '../text/name-table.js';

export function normalizeNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** What the standard's tokenizer makes of CR and NUL in raw text and attribute values. */
export function normalizeRawText(text: string): string {
  return /[\r\0]/.test(text) ? normalizeNewlines(text).replaceAll('\0', '\ufffd') : text;
}

/** The same for the name of a tag or an attribute, in which only ASCII letters lose their case. */
export function normalizeName(name: string): string {
  return /[A-Z\0]/.test(name) ? normalizeRawText(name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())) : name;
}

export function endsTagName(code: number): boolean {
  return code <= Char.GreaterThan && (code === Char.GreaterThan || code === Char.Slash || isAsciiWhitespace(code));
}

const MARK_IN_ESCAPED_SCRIPT = /-->|<\/?script[\t\n\f\r />]/gi;

/**
 * Where a script goes on after the `<!--` at `opener`. Up to `-->`, a `<script>` takes the next `</script>` for its own.
 * https://html.spec.whatwg.org/multipage/scripting.html#restrictions-for-contents-of-script-elements
 */
function skipEscapedScript(html: string, opener: number): number {
  let isInInnerScript = false;
  MARK_IN_ESCAPED_SCRIPT.lastIndex = opener + '<!'.length;
  for (let mark = MARK_IN_ESCAPED_SCRIPT.exec(html); mark !== null; mark = MARK_IN_ESCAPED_SCRIPT.exec(html)) {
    const isEndTag = mark[0].startsWith('</');
    if (mark[0] === '-->' || (isEndTag && !isInInnerScript)) return mark.index;
    isInInnerScript = !isEndTag;
  }
  return html.length;
}

/** The index of the end tag of `name`, or the end of the input. */
export function findRawTextEnd(html: string, start: number, name: string): number {
  const lastStart = html.length - '</>'.length - name.length;
  for (let index = indexOf(html, '<', start); index !== -1 && index <= lastStart; ) {
    const second = codeAt(html, index + 1);
    const nameStart = index + '</'.length;
    const isEndTag = second === Char.Slash && isNameAt(html, nameStart, name);
    if (isEndTag && endsTagName(codeAt(html, nameStart + name.length))) return index;
    const isEscape = second === Char.Exclamation && name === 'script' && html.startsWith('<!--', index);
    index = indexOf(html, '<', isEscape ? skipEscapedScript(html, index) : index + 1);
  }
  return html.length;
}
