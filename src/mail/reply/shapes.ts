// What a line looks like, in any language.
import { lazyPattern } from '../../core/text/memoize.js';
import { PERSONAL } from './phrases.js';

export const ADDRESS = /[^\s@]@[^\s@.]+\.\w/;
export const TIME = lazyPattern(
  String.raw`(?<![\p{Nd}.])\p{Nd}{1,2}(?:[:.h]| ?[h時时시] ?)\p{Nd}{2}(?!\p{Nd}|\.\p{Nd}{4})`,
);
/** A year, in the Buddhist and Persian calendars too, or a date in numbers. */
export const DATE = lazyPattern(
  String.raw`(?<!\p{Nd})(?:(?:14|19|20|25)\d\d|(?!\d)\p{Nd}{4}|\p{Nd}{1,2}[./-]\p{Nd}{1,2}[./-]\p{Nd}{2})(?!\p{Nd})`,
);
export const ENDS_IN_COLON = /[:：]$/;
export const RULE = /^[-_=—]{5,}$/;
/** Words between dashes. */
export const TITLE = /^[-_=—]{2,}[^-_=—].*[^-_=—][-_=—]{2,}$/;
export const QUESTION = /[?？؟]$/;

/** Not the stop of "Ltd." or "Inc.". Japanese and Korean end a sentence with a verb's ending. */
const SENTENCE_END = lazyPattern(
  String.raw`[\p{L}\p{N}] ?[?？؟!！。।]|(?<![\p{L}.])(?:\p{Ll}+|\p{L}{5,}|\d+)\.$|\p{Lo}\.$|(?:です|ます|ません|ください|니다|세요)$`,
);
const FOUR_SMALL_WORDS = lazyPattern(String.raw`(?:^| )(?:\p{Ll}[\p{Ll}'’]* ){3}\p{Ll}+(?![^\s,.:;!?])`);
const PRINTED_URL = lazyPattern(String.raw`\s?[^\s\p{L}\p{N}]{0,3}(?:https?:\/\/|mailto:|tel:)\S+| ?\[\d+\]`, 'gu');

export function withoutUrls(text: string): string {
  return text.replace(PRINTED_URL(), '');
}

/** Whether its words are those of a person who is telling something, rather than names and dates. */
export function hasProse(text: string): boolean {
  return FOUR_SMALL_WORDS().test(text) || PERSONAL().test(text);
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END().test(text);
}
