// Reads the few CSS properties that bear on text from a list of declarations. Anything unreadable is ignored.
import type { WhiteSpace } from '../style/box.js';

export type DisplayValue =
  'none' | 'inline' | 'contents' | 'inline-block' | 'inline-flex' | 'block' | 'flex' | 'line' | 'cell' | 'revert';

/** Every field is there from the start, so that the engine sees one shape. Undefined is what no declaration has set. */
export class Style {
  display: DisplayValue | undefined = undefined;
  isVisible: boolean | undefined = undefined;
  whiteSpace: WhiteSpace | undefined = undefined;
  floats: boolean | undefined = undefined;
  isPositioned: boolean | undefined = undefined;
  hasNoHeight: boolean | undefined = undefined;
  clips: boolean | undefined = undefined;
  alignsRight: boolean | undefined = undefined;
  /** Whether the font size is zero. Undefined for a size relative to the parent's. */
  isShrunk: boolean | undefined = undefined;
  isBold: boolean | undefined = undefined;
  isItalic: boolean | undefined = undefined;
  isStruck: boolean | undefined = undefined;
  script: 'super' | 'sub' | 'baseline' | undefined = undefined;
  // Whether there is about as much room as a space takes.
  paddingLeft: boolean | undefined = undefined;
  paddingRight: boolean | undefined = undefined;
  marginLeft: boolean | undefined = undefined;
  marginRight: boolean | undefined = undefined;
  // The rest bear on email alone.
  /** Whether `height` is zero. `hasNoHeight` is for `max-height`. */
  isFlat: boolean | undefined = undefined;
  hasNoWidth: boolean | undefined = undefined;
  isTransparent: boolean | undefined = undefined;
  /** Whether the font size is too small to read. */
  isTiny: boolean | undefined = undefined;
  isFlex: boolean | undefined = undefined;
  /** Whether flex items stand above one another. */
  stacks: boolean | undefined = undefined;
  marker: string | undefined = undefined;
  paddingTop: boolean | undefined = undefined;
  paddingBottom: boolean | undefined = undefined;
  marginTop: boolean | undefined = undefined;
  marginBottom: boolean | undefined = undefined;
}

export const NO_STYLE = /* @__PURE__ */ new Style();

export interface Declarations {
  normal: Partial<Style>;
  important: Partial<Style>;
}

/** Sets one key of a style from a property's value, unless `read` gives undefined. */
type Reading = { [Key in keyof Style]-?: [key: Key, read: (value: string) => Style[Key]] }[keyof Style];

export type Property = [name: string, readings: Reading[]];

/** Gives null when none of its properties is set. */
export type Reader = (css: string) => Declarations | null;

/** Comments, strings and `url()`, in which a semicolon ends nothing. An unclosed one runs on, as in a browser. */
const OPAQUE =
  /\/\*[\s\S]*?(?:\*\/|$)|\\.|"(?:\\.|[^"\\\n]+){0,99}"?|'(?:\\.|[^'\\\n]+){0,99}'?|url\((?!\s*["'])[^)]*/gi;
const MAY_HOLD_OPAQUE = /["'(\\]|\/\*/;

function blankOpaqueParts(css: string): string {
  return MAY_HOLD_OPAQUE.test(css) ? css.replace(OPAQUE, (part) => (part[0] === '/' ? ' ' : '_')) : css;
}

function readWith(properties: Map<string, Reading[]>, pattern: RegExp, css: string): Declarations | null {
  const source = blankOpaqueParts(css);
  let declarations: Declarations | null = null;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source); match !== null; match = pattern.exec(source)) {
    const written = (match[2] as string).toLowerCase();
    const bang = written.indexOf('!');
    const isImportant = bang !== -1;
    if (isImportant && written.slice(bang + 1).trim() !== 'important') continue;
    const words = (isImportant ? written.slice(0, bang) : written).trim();
    const value = words.includes('  ') ? words.replace(/ +/g, ' ') : words;
    for (const [key, read] of properties.get((match[1] as string).toLowerCase()) as Reading[]) {
      const meaning = read(value);
      if (meaning === undefined) continue;
      declarations ??= { normal: {}, important: {} };
      const style: Record<string, unknown> = isImportant ? declarations.important : declarations.normal;
      style[key] = meaning;
    }
  }
  return declarations;
}

export function readerOf(groups: Property[][]): Reader {
  const properties = new Map<string, Reading[]>();
  for (const [name, readings] of groups.flat()) properties.set(name, [...(properties.get(name) ?? []), ...readings]);
  const pattern = new RegExp(`(?:^|;)\\s*(${[...properties.keys()].join('|')})\\s*:([^;]*)`, 'gi');
  return (css) => readWith(properties, pattern, css);
}

/** The values that win among declarations listed from weakest to strongest. */
export function cascade(sources: readonly Declarations[]): Style {
  const style = new Style();
  for (const { normal } of sources) Object.assign(style, normal);
  for (const { important } of sources) Object.assign(style, important);
  return style;
}
