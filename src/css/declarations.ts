// Reads the few CSS properties that bear on text from a list of declarations. Anything unreadable is ignored.
import { WhiteSpace } from '../style/box.js';

export type DisplayValue = 'none' | 'inline' | 'inline-flex' | 'block' | 'flex' | 'line' | 'cell' | 'revert';

export type Style = {
  display?: DisplayValue;
  isVisible?: boolean;
  whiteSpace?: WhiteSpace;
  floats?: boolean;
  isPositioned?: boolean;
  hasNoHeight?: boolean;
  clips?: boolean;
  alignsRight?: boolean;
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
  ['inline,inline-block,inline-table,contents,initial,unset,ruby,inline flow,inline flow-root', 'inline'],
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

type Property = { [Key in keyof Style]-?: [key: Key, read: (value: string) => Style[Key]] }[keyof Style];

const PROPERTIES = new Map<string, Property>([
  ['display', ['display', (value) => readDisplay(value.startsWith('var(') ? 'revert' : value)]],
  ['visibility', ['isVisible', readVisibility]],
  ['white-space', ['whiteSpace', readWhiteSpace]],
  ['float', ['floats', (value) => /^(?:left|right|inline-start|inline-end)$/.test(value)]],
  ['position', ['isPositioned', (value) => value === 'absolute' || value === 'fixed']],
  ['max-height', ['hasNoHeight', (value) => /^(?:0+(?:\.0*)?|\.0+)[a-z%]*$/.test(value)]],
  ['overflow', ['clips', (value) => /(?:^| )(?:hidden|clip)$/.test(value)]],
  ['overflow-y', ['clips', (value) => value === 'hidden' || value === 'clip']],
  ['text-align', ['alignsRight', (value) => value === 'right' || value === 'end']],
]);

/** A quick test for whether a tag's source could change a box. `overflow` matters only beside `max-height`. */
export const MENTIONS_BOX = /display|visibility|white-space|float|position|max-height|&#/i;

const PROPERTY_NAME = `(${[...PROPERTIES.keys()].join('|')})`;
const DECLARATION = new RegExp(`(?:^|;)\\s*${PROPERTY_NAME}\\s*:([^;]*)`, 'gi');

/** Comments, strings and `url()`, in which a semicolon ends nothing. An unclosed one runs on, as in a browser. */
const OPAQUE =
  /\/\*[\s\S]*?(?:\*\/|$)|\\.|"(?:\\.|[^"\\\n]+){0,99}"?|'(?:\\.|[^'\\\n]+){0,99}'?|url\((?!\s*["'])[^)]*/gi;
const MAY_HOLD_OPAQUE = /["'(\\]|\/\*/;

function blankOpaqueParts(css: string): string {
  return MAY_HOLD_OPAQUE.test(css) ? css.replace(OPAQUE, (part) => (part[0] === '/' ? ' ' : '_')) : css;
}

/** Null when none of the properties is set. */
export function readDeclarations(css: string): Declarations | null {
  const source = blankOpaqueParts(css);
  let declarations: Declarations | null = null;
  DECLARATION.lastIndex = 0;
  for (let match = DECLARATION.exec(source); match !== null; match = DECLARATION.exec(source)) {
    const [key, read] = PROPERTIES.get((match[1] as string).toLowerCase()) as Property;
    const written = (match[2] as string).toLowerCase();
    const bang = written.indexOf('!');
    const isImportant = bang !== -1;
    if (isImportant && written.slice(bang + 1).trim() !== 'important') continue;
    const words = (isImportant ? written.slice(0, bang) : written).trim();
    const value = read(words.includes(' ') ? words.replace(/ +/g, ' ') : words);
    if (value === undefined) continue;
    declarations ??= { normal: {}, important: {} };
    const style: Record<string, unknown> = isImportant ? declarations.important : declarations.normal;
    style[key] = value;
  }
  return declarations;
}

/** The values that win among declarations listed from weakest to strongest. */
export function cascade(sources: readonly Declarations[]): Style {
  const style: Style = {};
  for (const { normal } of sources) Object.assign(style, normal);
  for (const { important } of sources) Object.assign(style, important);
  return style;
}
