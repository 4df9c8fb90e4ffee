// Sentence ends, by Unicode's properties. Intl.Segmenter would take longer than the parse, and it ends one at "Dr.".
// A missed end only moves a cut to another sentence, so what is in doubt is no end.
import { endOfMatch } from './char.js';
import { lazyPattern } from './memoize.js';

/** The inside of a character class for the marks that can end a sentence, such as `.`, `?`, `。` and `।`. */
export const SENTENCE_MARKS = '\\p{Sentence_Terminal}';
const CLOSERS = '(?:[\\p{Pe}\\p{Pf}"\'“]|\\s»(?!\\S)){0,8}';
const NOTES_OR_URLS = '(?: ?\\[[^\\s\\]]{1,300}\\]){0,16}';
/** The source of a pattern for what can stand between a sentence's last mark and the space after it, as in `.")[2]`. */
const AFTER_MARK = CLOSERS + NOTES_OR_URLS;

/** The small class is tried first, since the large one is slow. */
const endingPattern = lazyPattern(`(?=[!.?\\u0589-\\u{10ffff}])(${SENTENCE_MARKS}+)(${CLOSERS})${NOTES_OR_URLS}`, 'gu');
const afterEnding = lazyPattern(`(?<=${SENTENCE_MARKS}${AFTER_MARK})`, 'uy');
const NEEDS_NO_SPACE = /[。｡！？]|(?<![\d０-９Ａ-Ｚａ-ｚ])．|[!?](?=\p{Script=Han})/uy;
const GOES_ON_UNSPACED =
  /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{Terminal_Punctuation}]|(?<=[\p{Pe}\p{Pf}])\p{Script=Hiragana}/uy;
const NEXT_CHARACTER = /[^\S\n]{1,8}(\S)/uy;
const LOWER_CASE = /\p{Ll}/u;
const DIGIT = /\d/;

const ABBREVIATIONS = [
  // An initial, or the end of "e.g." and "U.S."
  '\\p{Cased_Letter}',
  // Mr, Mrs, Dr, St, Nr, Ltd and their like have no vowel.
  '[A-Z][b-df-hj-np-tv-xz]{1,3}',
  'Prof|Rev|Gen|Gov|Sen|Rep|Hon|Capt|Col|Mme|Mlle|Sra|Dra|Sig|Dott|Ing|[Ff]ig|[Aa]pprox|vs|cf|viz|ca|bzw|vgl|ggf',
  // A German ordinal.
  '(?:[AaIi]m|[Vv]om|[Zz]um|[Dd]e[mnrs]) \\d{1,2}',
];
const afterAbbreviation = lazyPattern(`(?<=(?:^|[\\s.\\p{Ps}\\p{Pi}"])(?:${ABBREVIATIONS.join('|')}))`, 'uy');
const AFTER_ITEM_NUMBER = /(?<=^[\d.]{1,8})/my;
/** Such as "etc. and" or "No. 5". */
const AFTER_SHORT_WORD = /(?<=(?:^|\P{L})\p{L}{1,4})/uy;
/** The day in a German date, as in "3. März". */
const BEFORE_MONTH =
  /(?<=\b\d\d?)\.\s(?:Januar|Jänner|Februar|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber)\b/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function endsSentence(text: string, { index, 0: ending, 1: marks, 2: closers }: RegExpExecArray): boolean {
  const end = index + ending.length;
  const next = matchAt(NEXT_CHARACTER, text, end)?.[1];
  if (next === undefined) return !!matchAt(NEEDS_NO_SPACE, text, index) && !matchAt(GOES_ON_UNSPACED, text, end);
  const isLowerCase = LOWER_CASE.test(next);
  if (isLowerCase && (closers !== '' || marks?.startsWith('..'))) return false;
  if (marks !== '.' || ending !== marks) return true;
  if (matchAt(afterAbbreviation(), text, index) || matchAt(AFTER_ITEM_NUMBER, text, index)) return false;
  if (matchAt(BEFORE_MONTH, text, index)) return false;
  return !((isLowerCase || DIGIT.test(next)) && matchAt(AFTER_SHORT_WORD, text, index));
}

/** Calls back with the end of each sentence of a line but the last. */
export function forEachSentenceEnd(line: string, visit: (end: number) => void): void {
  const ending = endingPattern();
  for (let match = matchAt(ending, line, 0); match !== null; match = ending.exec(line)) {
    const end = match.index + match[0].length;
    if (end < line.length && endsSentence(line, match)) visit(end);
  }
}

/** Whether the text up to `end` ends as a sentence does. With nothing after it to go by, "Ltd." does too. */
export function endsLikeSentence(text: string, end = text.length): boolean {
  return endOfMatch(afterEnding(), text, end) !== -1;
}
