// Reads the few CSS properties that bear on text from a list of declarations. Anything unreadable is ignored.
import { BULLET, WhiteSpace } from '../style/box.js';

export type DisplayValue =
  'none' | 'inline' | 'contents' | 'inline-block' | 'inline-flex' | 'block' | 'flex' | 'line' | 'cell' | 'revert';

export type Style = {
  display?: DisplayValue;
  isVisible?: boolean;
  whiteSpace?: WhiteSpace;
  floats?: boolean;
  isPositioned?: boolean;
  hasNoHeight?: boolean;
  clips?: boolean;
  alignsRight?: boolean;
  /** Whether the font size is zero. Undefined for a size relative to the parent's. */
  isShrunk?: boolean;
  isBold?: boolean;
  isItalic?: boolean;
  isStruck?: boolean;
  script?: 'super' | 'sub' | 'baseline';
  // Whether there is about as much room as a space takes.
  paddingLeft?: boolean;
  paddingRight?: boolean;
  marginLeft?: boolean;
  marginRight?: boolean;
  // The rest bear on email alone.
  /** Whether `height` is zero. `hasNoHeight` is for `max-height`. */
  isFlat?: boolean;
  hasNoWidth?: boolean;
  isTransparent?: boolean;
  /** Whether the font size is too small to read. */
  isTiny?: boolean;
  isFlex?: boolean;
  /** Whether flex items stand above one another. */
  stacks?: boolean;
  marker?: string;
  paddingTop?: boolean;
  paddingBottom?: boolean;
  marginTop?: boolean;
  marginBottom?: boolean;
};

export interface Declarations {
  normal: Style;
  important: Style;
}

function keywords<Value>(rows: [names: string, value: Value][]): (keyword: string) => Value | undefined {
  const values = new Map(rows.flatMap(([names, value]) => names.split(',').map((name) => [name, value] as const)));
  return (keyword) => values.get(keyword);
}

const readDisplay = keywords<DisplayValue>([
  ['none,table-column,table-column-group', 'none'],
  ['inline,initial,unset,ruby,inline flow', 'inline'],
  ['contents', 'contents'],
  ['inline-block,inline-table,inline flow-root', 'inline-block'],
  ['inline-flex,inline-grid,-webkit-inline-flex,inline flex,inline grid', 'inline-flex'],
  ['block,flow-root,table,-webkit-box,block flow,block flow-root', 'block'],
  ['flex,grid,-webkit-flex,block flex,block grid', 'flex'],
  ['list-item,table-row,table-caption', 'line'],
  ['table-cell', 'cell'],
  ['revert,revert-layer,inherit,table-row-group,table-header-group,table-footer-group', 'revert'],
]);

const readVisibility = keywords([
  ['visible,initial', true],
  ['hidden,collapse', false],
]);

const readWhiteSpace = keywords([
  ['normal,nowrap,initial', WhiteSpace.Normal],
  ['pre-line', WhiteSpace.PreLine],
  ['pre-wrap,break-spaces', WhiteSpace.PreWrap],
  ['pre', WhiteSpace.Pre],
]);

const readWhiteSpaceCollapse = keywords([
  ['collapse,initial', WhiteSpace.Normal],
  ['preserve-breaks', WhiteSpace.PreLine],
  ['preserve,break-spaces', WhiteSpace.PreWrap],
]);

const ZERO = /^(?:0+(?:\.0*)?|\.0+)[a-z%]*$/;
const RELATIVE_SIZE = /^(?:[\d.]+(?:em|ex|ch|%)|inherit|unset|smaller|larger)$/;
/** In the `font` shorthand, the size is the first length. A bare number before it is the weight. */
const SIZE_IN_FONT = /(?:^| )(0|[\d.]+[a-z%]+)(?=[ /])/;
const NARROWEST_GAP = { pixels: 3, ems: 0.2 };

function readFontSize(value: string): boolean | undefined {
  return ZERO.test(value) || (RELATIVE_SIZE.test(value) ? undefined : false);
}

function isGap(length: string): boolean {
  return Number.parseFloat(length) >= (/(?:p[xt]|\d)$/.test(length) ? NARROWEST_GAP.pixels : NARROWEST_GAP.ems);
}

/** Above or below a paragraph, where `auto` and what cannot be worked out count. */
function isSpace(length: string): boolean {
  return isGap(length) || !/^[-\d.]/.test(length);
}

/** The longhand values of a shorthand such as `margin`. */
function sides(value: string): { top: string; right: string; bottom: string; left: string } {
  const [top = '', right = top, bottom = top, left = right] = value.split(' ', 4);
  return { top, right, bottom, left };
}

/** Sets one key of a style from a property's value, unless `read` gives undefined. */
type Reading = { [Key in keyof Style]-?: [key: Key, read: (value: string) => Style[Key]] }[keyof Style];

type Property = [name: string, readings: Reading[]];

const PROPERTIES: Property[] = [
  ['display', [['display', (value) => readDisplay(value.startsWith('var(') ? 'revert' : value)]]],
  ['visibility', [['isVisible', readVisibility]]],
  ['white-space', [['whiteSpace', readWhiteSpace]]],
  ['white-space-collapse', [['whiteSpace', readWhiteSpaceCollapse]]],
  ['float', [['floats', (value) => /^(?:left|right|inline-start|inline-end)$/.test(value)]]],
  ['position', [['isPositioned', (value) => value === 'absolute' || value === 'fixed']]],
  ['max-height', [['hasNoHeight', (value) => ZERO.test(value)]]],
  ['overflow', [['clips', (value) => /(?:^| )(?:hidden|clip)$/.test(value)]]],
  ['overflow-y', [['clips', (value) => value === 'hidden' || value === 'clip']]],
  ['text-align', [['alignsRight', (value) => value === 'right' || value === 'end']]],
  ['font-size', [['isShrunk', readFontSize]]],
  ['font', [['isShrunk', (value) => readFontSize(SIZE_IN_FONT.exec(value)?.[1] ?? value)]]],
  ['font-weight', [['isBold', (value) => (value === 'inherit' ? undefined : /^(?:bold|[6-9]00)/.test(value))]]],
  ['font-style', [['isItalic', (value) => (value === 'inherit' ? undefined : /^(?:italic|oblique)/.test(value))]]],
  ['text-decoration', [['isStruck', (value) => value.includes('line-through')]]],
  ['text-decoration-line', [['isStruck', (value) => value.includes('line-through')]]],
  ['vertical-align', [['script', (value) => (value === 'super' || value === 'sub' ? value : 'baseline')]]],
  ...(['padding', 'margin'] as const).flatMap((name): Property[] => [
    [`${name}-left`, [[`${name}Left`, isGap]]],
    [`${name}-inline-start`, [[`${name}Left`, isGap]]],
    [`${name}-right`, [[`${name}Right`, isGap]]],
    [`${name}-inline-end`, [[`${name}Right`, isGap]]],
    [
      name,
      [
        [`${name}Left`, (value) => isGap(sides(value).left)],
        [`${name}Right`, (value) => isGap(sides(value).right)],
      ],
    ],
  ]),
];

const readListStyleType = keywords([
  ['none', ''],
  ['disc,circle,square', BULLET],
  ['decimal,decimal-leading-zero', '1'],
  ['lower-alpha,lower-latin', 'a'],
  ['upper-alpha,upper-latin', 'A'],
  ['lower-roman', 'i'],
  ['upper-roman', 'I'],
]);

function readListStyle(value: string): string | undefined {
  // The shorthand's `none` may be that of the image.
  const markers = value.split(' ').map(readListStyleType);
  return markers.find(Boolean) ?? markers.find((marker) => marker === '');
}

const MAIL_PROPERTIES: Property[] = [
  ['height', [['isFlat', (value) => ZERO.test(value)]]],
  ['max-width', [['hasNoWidth', (value) => ZERO.test(value)]]],
  ['opacity', [['isTransparent', (value) => ZERO.test(value)]]],
  ['font-size', [['isTiny', (value) => /^(?:0?\.\d+|1)p[xt]$/.test(value)]]],
  ['display', [['isFlex', (value) => value.endsWith('flex')]]],
  ['flex-direction', [['stacks', (value) => value.includes('column')]]],
  ['flex-flow', [['stacks', (value) => value.includes('column')]]],
  ['list-style', [['marker', readListStyle]]],
  ['list-style-type', [['marker', readListStyleType]]],
  ['mso-margin-bottom-alt', [['marginBottom', isSpace]]],
  ...(['padding', 'margin'] as const).flatMap((name): Property[] => [
    [`${name}-top`, [[`${name}Top`, isSpace]]],
    [`${name}-bottom`, [[`${name}Bottom`, isSpace]]],
    [
      name,
      [
        [`${name}Top`, (value) => isSpace(sides(value).top)],
        [`${name}Bottom`, (value) => isSpace(sides(value).bottom)],
      ],
    ],
  ]),
];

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

/** The reader gives null when none of its properties is set. */
function readerOf(rows: Property[]): (css: string) => Declarations | null {
  const properties = new Map<string, Reading[]>();
  for (const [name, readings] of rows) properties.set(name, [...(properties.get(name) ?? []), ...readings]);
  const pattern = new RegExp(`(?:^|;)\\s*(${[...properties.keys()].join('|')})\\s*:([^;]*)`, 'gi');
  return (css) => readWith(properties, pattern, css);
}

export const readDeclarations = readerOf([...PROPERTIES, ...MAIL_PROPERTIES]);
/** Passes over what bears on email alone. */
export const readPageDeclarations = readerOf(PROPERTIES);

/** The values that win among declarations listed from weakest to strongest. */
export function cascade(sources: readonly Declarations[]): Style {
  const style: Style = {};
  for (const { normal } of sources) Object.assign(style, normal);
  for (const { important } of sources) Object.assign(style, important);
  return style;
}
