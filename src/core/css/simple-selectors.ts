// What attribute selectors mean, and the pseudo-classes that hold no other selector and count no siblings.
import type { AttributeAction, AttributeSelector, PseudoSelector } from 'css-what';
import { type Element, textInside } from '../parse/tree.js';
import { type ElementTest, parentElement } from './relations.js';

export interface AttributeReader {
  attributeOf(element: Element, name: string): string | undefined;
}

const TYPED_INPUTS = 'text search url tel email password date month week time datetime-local number'.split(' ');
const TYPED_FIELD = `:is(textarea,input:is(${TYPED_INPUTS.map((type) => `[type=${type}]`)}))`;

/** The pseudo-classes that are short for a selector. Those from `selected` on come from jQuery. */
export const SHORTHANDS: ReadonlyMap<string, string> = new Map([
  ...['child', 'of-type'].flatMap((kind): [string, string][] => [
    [`first-${kind}`, `:nth-${kind}(1)`],
    [`last-${kind}`, `:nth-last-${kind}(1)`],
    [`only-${kind}`, `:first-${kind}:last-${kind}`],
  ]),
  ['any-link', 'a[href],area[href],link[href]'],
  ['link', ':any-link'],
  ['-webkit-any-link', ':any-link'],
  ['defined', '*'],
  ['open', 'details[open],dialog[open]'],
  [
    'disabled',
    ':is(:input,optgroup,option)[disabled],optgroup[disabled]>option,fieldset[disabled]:not(fieldset[disabled] legend:first-of-type *)',
  ],
  ['enabled', ':is(:input,optgroup,option,fieldset):not(:disabled)'],
  ['checked', 'input[checked]:is(:radio,:checkbox),:selected'],
  ['default', ':checked'],
  ['valid', 'form,fieldset,input,select,textarea'],
  ['placeholder-shown', "input[placeholder]:not([value!='']),textarea[placeholder]:empty"],
  ['required', ':input[required]:not(button)'],
  ['optional', ':input:not(button,[required])'],
  ['read-only', `${TYPED_FIELD}[readonly]`],
  ['read-write', `${TYPED_FIELD}:not([readonly])`],
  ['selected', 'option[selected],select:not([multiple],:has(>option[selected]))>option:first-of-type'],
  ['parent', ':not(:empty)'],
  ['header', 'h1,h2,h3,h4,h5,h6'],
  ['input', 'button,input,select,textarea'],
  ['button', 'button,input[type=button]'],
  ['text', "input[type=text],input[type=''],input:not([type])"],
  ...'checkbox file image password radio reset submit'.split(' ').map((type) => [type, `[type=${type}]`] as const),
]);

/** States that no element is in when a document has just been opened. */
export const NEVER_HOLDS =
  /^(?:hover|active|visited|target|focus(?:-within|-visible)?|(?:-webkit-)?(?:autofill|full-?screen)|picture-in-picture|modal|popover-open|user-(?:in)?valid|invalid|indeterminate|(?:in|out-of)-range|state)$/;

/** https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors */
const IGNORES_CASE =
  /^(?:accept(?:-charset)?|v?align|[av]?link|axis|(?:bg)?color|charset|checked|clear|(?:code|enc|value)?type|compact|declare|defer|dir|direction|disabled|face|frame|(?:href)?lang|http-equiv|language|media|method|multiple|no(?:href|resize|shade|wrap)|readonly|re[lv]|rules|scope|scrolling|selected|shape|target|text)$/;

const OPERATORS: Record<AttributeAction, (actual: string, wanted: string) => boolean> = {
  exists: () => true,
  equals: (actual, wanted) => actual === wanted,
  not: (actual, wanted) => actual !== wanted,
  element: (actual, wanted) => actual.includes(wanted) && actual.split(/\s/).includes(wanted),
  hyphen: (actual, wanted) => actual === wanted || actual.startsWith(`${wanted}-`),
  start: (actual, wanted) => wanted !== '' && actual.startsWith(wanted),
  end: (actual, wanted) => wanted !== '' && actual.endsWith(wanted),
  any: (actual, wanted) => wanted !== '' && actual.includes(wanted),
};

export function attributeTest(token: AttributeSelector, reader: AttributeReader): ElementTest {
  const name = token.name.toLowerCase();
  const ignoresCase = (token.ignoreCase ?? IGNORES_CASE.test(name)) === true;
  const wanted = ignoresCase ? token.value.toLowerCase() : token.value;
  const fits = OPERATORS[token.action];
  // `[a!=b]` also holds for an element that lacks the attribute.
  const ifMissing = token.action === 'not' && wanted !== '';
  return (element) => {
    const actual = reader.attributeOf(element, name);
    return actual === undefined ? ifMissing : fits(ignoresCase ? actual.toLowerCase() : actual, wanted);
  };
}

/** Whether a tag such as `de-latn-ch` is in a range such as `de-ch` or `*-ch`, by RFC 4647, section 3.3.2. */
function isInRange([language, ...subtags]: string[], [first, ...rest]: string[]): boolean {
  if (first !== language && (first !== '*' || language === '')) return false;
  return rest.every((wanted) => {
    const index = subtags.findIndex((subtag) => subtag === wanted || subtag.length <= 1);
    return wanted === '*' || subtags.splice(0, index + 1).pop() === wanted;
  });
}

/** What the element or its nearest ancestor says, such as its language. */
function inherited(element: Element, reader: AttributeReader, name: string, otherName?: string): string {
  for (let above: Element | null = element; above !== null; above = parentElement(above)) {
    const value = reader.attributeOf(above, name) ?? (otherName && reader.attributeOf(above, otherName));
    if (value !== undefined) return value.toLowerCase();
  }
  return '';
}

function languageTest(list: string, reader: AttributeReader): ElementTest {
  const written = list.toLowerCase().match(/[^\s,]+/g) ?? [];
  const ranges = written.map((range) => range.replace(/['"]/g, '').split('-'));
  return (element) => {
    const language = inherited(element, reader, 'xml:lang', 'lang');
    return ranges.some((range) => isInRange(language.split('-'), range));
  };
}

function holdsOnlyWhitespace(element: Element): boolean {
  return element.children().every((node) => !node.isElement && !/[^ \t\r\n]/.test(node.chars));
}

export function pseudoClassTest({ name, data }: PseudoSelector, reader: AttributeReader): ElementTest {
  if (NEVER_HOLDS.test(name)) return () => false;
  if (typeof data === 'string') {
    const direction = data.trim().toLowerCase();
    // This goes by `dir` attributes alone, and not by the text.
    if (name === 'dir') return (element) => direction === (inherited(element, reader, 'dir') === 'rtl' ? 'rtl' : 'ltr');
    if (name === 'lang') return languageTest(data, reader);
    if (name === 'contains') return (element) => textInside(element).includes(data);
    if (name === 'icontains') return (element) => textInside(element).toLowerCase().includes(data.toLowerCase());
  } else if (data === null) {
    if (name === 'root' || name === 'scope') return (element) => parentElement(element) === null;
    if (name === 'empty') return holdsOnlyWhitespace;
  }
  throw new Error(`Unknown pseudo-class :${name}`);
}
