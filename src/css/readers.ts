// Reads a list of declarations for the properties that bear on one kind of document. Anything unreadable is ignored.
import { type Declarations, type PropertyGroup, Reach, type Reader, type Reading, type Style } from './declarations.js';
import { EMPHASIS, LAYOUT, MAIL_LAYOUT, PARAGRAPH_SPACING, SCRIPT, WORD_SPACING } from './properties.js';
import { anyPattern } from './syntax.js';

/** For all other keys, false is how an element is without any style. */
const FALSE_SHOWS = new Set<keyof Style>(['isVisible', 'isBold', 'isItalic', 'marginTop', 'marginBottom']);

interface Field {
  key: keyof Style;
  read: Reading[1];
  reach: Reach;
  reachIfFalse: Reach;
}

/** Comments, strings and `url()`, in which a semicolon ends nothing. An unclosed one runs on, as in a browser. */
const OPAQUE =
  /\/\*[\s\S]*?(?:\*\/|$)|\\.|"(?:\\.|[^"\\\n]+){0,99}"?|'(?:\\.|[^'\\\n]+){0,99}'?|url\((?!\s*["'])[^)]*/gi;
const MAY_HOLD_OPAQUE = /["'(\\]|\/\*/;

export function blankOpaqueParts(css: string): string {
  return MAY_HOLD_OPAQUE.test(css)
    ? css.replace(OPAQUE, (part) => (part[0] === '/' ? ' ' : part.replace(/[;!]/g, '_')))
    : css;
}

function readWith(fields: Map<string, Field[]>, pattern: RegExp, css: string): Declarations | null {
  const source = blankOpaqueParts(css).toLowerCase();
  let declarations: Declarations | null = null;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source); match !== null; match = pattern.exec(source)) {
    const words = (match[2] as string).trim();
    const value = words.includes('  ') ? words.replace(/ +/g, ' ') : words;
    for (const { key, read, reach, reachIfFalse } of fields.get(match[1] as string) as Field[]) {
      const meaning = read(value);
      if (meaning === undefined) continue;
      declarations ??= { normal: {}, important: {}, reach: Reach.None };
      const style: Record<string, unknown> = match[3] === undefined ? declarations.normal : declarations.important;
      style[key] = meaning;
      declarations.reach |= meaning === false ? reachIfFalse : reach;
    }
  }
  return declarations;
}

function readerOf(groups: PropertyGroup[]): Reader {
  const fields = new Map<string, Field[]>();
  for (const { reach, properties } of groups) {
    for (const [name, readings] of properties) {
      const more = readings.map(([key, read]) => ({
        key,
        read,
        reach,
        reachIfFalse: FALSE_SHOWS.has(key) ? reach : Reach.None,
      }));
      fields.set(name, [...(fields.get(name) ?? []), ...more]);
    }
  }
  const names = [...fields.keys()].join('|');
  const pattern = new RegExp(String.raw`(?:^|;)\s*(${names})\s*:([^;!]*)(!\s*important\s*)?(?![^;])`, 'g');
  return (css) => readWith(fields, pattern, css);
}

/** For each kind of element, what its tag must hold for an inline style to change its box. */
export type Mentions = Record<Reach.Words | Reach.Paragraphs | Reach.Others, RegExp>;

/** An entity or a comment could stand in the middle of any mention. */
const DISGUISE = /&|\/\*/;

function mentionsOf(groups: PropertyGroup[]): Mentions {
  function patternFor(kind: Reach): RegExp {
    const patterns = groups.filter(({ reach }) => reach & kind).map(({ mentions }) => mentions);
    return anyPattern('i', ...patterns, DISGUISE);
  }
  return {
    [Reach.Words]: patternFor(Reach.Words),
    [Reach.Paragraphs]: patternFor(Reach.Paragraphs),
    [Reach.Others]: patternFor(Reach.Others),
  };
}

const FOR_PAGES = [LAYOUT, SCRIPT, WORD_SPACING, EMPHASIS];
const FOR_MAIL = [LAYOUT, SCRIPT, WORD_SPACING, MAIL_LAYOUT, PARAGRAPH_SPACING];

export const readPageDeclarations = readerOf(FOR_PAGES);
export const readMailDeclarations = readerOf(FOR_MAIL);
export const readAllDeclarations = readerOf([...FOR_MAIL, EMPHASIS]);

export const PAGE_MENTIONS = mentionsOf(FOR_PAGES);
export const MAIL_MENTIONS = mentionsOf(FOR_MAIL);
