import { invalidInput, PlaintreeError } from '../errors.js';
import { byName } from '../text/name-table.js';
import type { Settings } from './types.js';

export interface Rule<Value> {
  readonly fallback: Value;
  /** Completes "must be …". */
  readonly expected: string;
  accepts(value: unknown): boolean;
}

export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule<Settings<Options>[Name]> };

export function oneOf<const Value extends string | boolean>(fallback: Value, ...others: Value[]): Rule<Value> {
  const values: unknown[] = [fallback, ...others];
  return { fallback, expected: values.map(describe).join(' or '), accepts: (value) => values.includes(value) };
}

export function anyString(fallback: string): Rule<string> {
  return { fallback, expected: 'a string', accepts: (value) => typeof value === 'string' };
}

export function wholeNumber(fallback: number, least: number): Rule<number> {
  return {
    fallback,
    expected: `a whole number of ${least} or more`,
    accepts: (value) => typeof value === 'number' && value >= least && value === Math.floor(value),
  };
}

function isShortList(list: unknown[]): boolean {
  return list.length > 0 && list.length <= 8 && list.every((item) => typeof item === 'string');
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (Array.isArray(value)) return isShortList(value) ? `[${value.map(describe).join(', ')}]` : 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function invalidOption(message: string): PlaintreeError {
  return new PlaintreeError('INVALID_OPTION', message);
}

const MAP_HINT = ' If this is the index that map passes, write pages.map((html) => …(html)).';

/** Ours for the options of html-to-text. */
const COUNTERPARTS = byName({
  wordwrap: 'wrap',
  'baseElements baseElement': 'root',
  'selectors tags formatters preserveNewlines tables uppercaseHeadings': 'rules',
  ignoreHref: 'links',
  ignoreImage: 'images',
  noLinkBrackets: 'linkBrackets',
  linkHrefBaseUrl: 'baseUrl',
  pathRewrite: 'rewriteUrl',
  'itemPrefix unorderedListItemPrefix': 'bullet',
  colSpacing: 'cellSeparator',
  limits: 'maxInputLength',
});

function unknownOption(name: string, names: string[]): PlaintreeError {
  const ours = COUNTERPARTS.get(name) ?? '';
  const hint = names.includes(ours) ? ` That is html-to-text's name: use ${describe(ours)}.` : '';
  return invalidOption(`There is no option ${describe(name)}.${hint} The options are ${names.join(', ')}.`);
}

/** Makes the function that checks a caller's options against `rules` and fills in the rest. */
export function optionReader<Options>(rules: Rules<Options>): (options: Options | undefined) => Settings<Options> {
  const byName = new Map<string, Rule<unknown>>(Object.entries(rules));
  const defaults = Object.fromEntries(Array.from(byName, ([name, rule]) => [name, rule.fallback]));
  return (options) => {
    if (options === undefined) return defaults as Settings<Options>;
    if (typeof options !== 'object' || options === null || Array.isArray(options)) {
      const hint = typeof options === 'number' ? MAP_HINT : '';
      throw invalidOption(`The options must be an object, not ${describe(options)}.${hint}`);
    }
    const settings = { ...defaults };
    for (const name in options) {
      const rule = byName.get(name);
      const value: unknown = options[name];
      if (rule === undefined) throw unknownOption(name, [...byName.keys()]);
      if (value === undefined) continue;
      if (!rule.accepts(value)) {
        throw invalidOption(`The option ${name} must be ${rule.expected}, not ${describe(value)}.`);
      }
      settings[name] = value;
    }
    return settings as Settings<Options>;
  };
}

export function checkString(input: unknown): string {
  if (typeof input === 'string') return input;
  const isBytes = ArrayBuffer.isView(input) || input instanceof ArrayBuffer;
  const found = isBytes ? 'bytes. Decode them first with decodeHtml from plaintree/node' : describe(input);
  throw invalidInput(`The input must be a string, not ${found}.`);
}
