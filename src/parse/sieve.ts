// The fast lane sorts each tag as it steps over its attributes, so that most are never looked at again.
import { literal, NAME_CHARACTER, OPTIONAL_VALUE, SPACE } from './attribute-syntax.js';

/** For each `AttributeKind`, the pattern that steps over the attributes of that kind. */
export type Sieve = readonly RegExp[];

/** Keeps the regular expression engine's stack small. Tags with more attributes go through parse5's own states. */
const UP_TO_THE_LIMIT = '{0,128}';
const LOWER_CASE_NAME = `(?:[a-z][a-z\\d:_.-]*|on[A-Za-z]+)(?!${NAME_CHARACTER})`;
/** Tried first, since they are most of all attributes and need no look ahead. */
const COMMONEST = ['href', 'src', 'alt', 'id', 'title', 'target', 'rel', 'width', 'height', 'name', 'value', 'content'];

/** The engine tries alternatives one by one, so those that start alike share their start. */
function anyOf(words: readonly string[]): string {
  if (words.length === 1) return literal(words[0] as string);
  const byFirst = new Map<string, string[]>();
  for (const word of words) byFirst.set(word.slice(0, 1), [...(byFirst.get(word.slice(0, 1)) ?? []), word.slice(1)]);
  const branches = Array.from(byFirst, ([first, rests]) => first && literal(first) + anyOf(rests));
  return branches.length === 1 ? (branches[0] as string) : `(?:${branches.join('|')})`;
}

/** An attribute in whose value none of the words occurs. An entity could spell any of them. */
function without(name: string, words: readonly string[], quote: string): string {
  const word = `(?!${anyOf(words)}[\\s${quote}])[^\\0- &${quote}]*`;
  return ` ${literal(name)}=${quote}${word}(?:${SPACE}${word}){0,64}${quote}`;
}

function unquotedWithout(name: string, words: readonly string[]): string {
  return ` ${literal(name)}=(?!${anyOf(words)}[\\s>])[\\w-]+(?=[ >])`;
}

/** A tag is notable if it has one of the named attributes, or one of an attribute's words, or an unusual form. */
export function sieveFor(names: readonly string[], words: ReadonlyMap<string, readonly string[]>): Sieve {
  const harmless = (quote: string): string[] => Array.from(words, ([name, its]) => without(name, its, quote));
  const [doubleQuoted, singleQuoted] = [harmless('"'), harmless("'")];
  const unquoted = Array.from(words, ([name, its]) => unquotedWithout(name, its));
  function ordinaryBut(caught: readonly string[]): RegExp {
    const examined = [...caught, ...words.keys()];
    const forms = [
      ` ${anyOf(COMMONEST.filter((name) => !examined.includes(name)))}="[^"]*"`,
      ...doubleQuoted,
      `${SPACE}+(?!${anyOf(examined)}(?!${NAME_CHARACTER}))${LOWER_CASE_NAME}${OPTIONAL_VALUE}`,
      ...singleQuoted,
      ...unquoted,
    ];
    return new RegExp(`(?:${forms.join('|')})${UP_TO_THE_LIMIT}`, 'y');
  }
  const any = new RegExp(`(?:${SPACE}+${NAME_CHARACTER}+${OPTIONAL_VALUE})${UP_TO_THE_LIMIT}`, 'y');
  return [ordinaryBut(['style', ...names]), ordinaryBut(names), any];
}
