// The CSS properties that bear on text, and what each value means.
import { type Declaration, declarationPattern, Edge, type Properties, type Reading } from './declarations.js';
import { readFontSize, roomOf, sizeInFont } from './lengths.js';
import { Concern, type DisplayValue, type Style, WhiteSpace } from './style.js';

/** One or more names between spaces, and what each of them sets. */
export type Property = [names: string, ...readings: Reading[]];

/** Properties by the elements that they can change by themselves. */
export type PropertyGroup = Partial<Record<Concern, Property[]>>;

/** For an inherited property, these take back an earlier declaration. */
const INHERITS = 'inherit,unset,revert,revert-layer';

/** The value of a function such as `var()` is not known. A row for `()` says what to make of it. */
export function keywords<Value>(...rows: [names: string, value: Value][]): (keyword: string) => Value | null {
  const values = new Map(rows.flatMap(([names, value]) => names.split(',').map((name) => [name, value] as const)));
  return (keyword) => {
    const name = values.has(keyword) || !/^(?:var|env|attr|if)\(/.test(keyword) ? keyword : '()';
    return values.has(name) ? (values.get(name) as Value) : null;
  };
}

const readCommonDisplay = keywords<DisplayValue>(
  ['none,table-column,table-column-group', 'none'],
  ['inline,initial,unset,ruby,inline flow', 'inline'],
  ['contents', 'contents'],
  ['inline-block,inline-table,inline flow-root', 'inline-block'],
  ['inline-flex,inline-grid,-webkit-inline-flex,-webkit-inline-box,inline flex,inline grid', 'inline-flex'],
  ['block,flow-root,-webkit-box,block flow,block flow-root', 'block'],
  ['table', 'table'],
  ['flex,grid,-webkit-flex,block flex,block grid', 'flex'],
  ['list-item,table-row,table-caption', 'line'],
  ['table-cell', 'cell'],
  ['revert,revert-layer', 'revert'],
  ['(),inherit,table-row-group,table-header-group,table-footer-group', 'other'],
);

const RARE_DISPLAY = /^(?:(?:block|inline|flow|flow-root|table|flex|grid|ruby|ruby-text|math|list-item)(?: |$)){1,3}$/;

function readDisplay(value: string): DisplayValue | null {
  return readCommonDisplay(value) ?? (RARE_DISPLAY.test(value) ? 'other' : null);
}

const readVisibility = keywords(['(),visible,initial', true], ['hidden,collapse', false], [INHERITS, undefined]);

const readWhiteSpace = keywords(
  ['normal,nowrap,wrap,initial', WhiteSpace.Normal],
  ['collapse,collapse wrap,collapse nowrap,wrap collapse,nowrap collapse', WhiteSpace.Normal],
  ['pre-line,preserve-breaks,preserve-breaks wrap,preserve-breaks nowrap', WhiteSpace.PreLine],
  ['pre-wrap,break-spaces,preserve,preserve wrap,wrap preserve,break-spaces wrap', WhiteSpace.PreWrap],
  ['pre,preserve nowrap,nowrap preserve,break-spaces nowrap', WhiteSpace.Pre],
  [`(),${INHERITS}`, undefined],
);

function readTextTransform(value: string): Style['textTransform'] | null {
  return value === 'uppercase' || value === 'lowercase' || value === 'none' ? value : null;
}

function unlessInherited(pattern: RegExp): (value: string) => boolean | undefined {
  return (value) => (value === 'inherit' ? undefined : pattern.test(value));
}

export const BOX_EDGES = ['padding', 'margin'] as const;

/** Those that bear on any kind of document. */
export const COMMON: PropertyGroup = {
  [Concern.Block]: [
    ['display', ['display', readDisplay]],
    ['visibility', ['isVisible', readVisibility]],
    ['white-space white-space-collapse', ['whiteSpace', readWhiteSpace]],
    ['float', ['floats', (value) => /^(?:left|right|inline-start|inline-end)$/.test(value)]],
    ['position', ['isPositioned', (value) => value === 'absolute' || value === 'fixed']],
    ['font-size', ['fontSize', readFontSize]],
    ['font', ['fontSize', (font) => readFontSize(sizeInFont(font))], ['isIconFont', () => false]],
    ['font-family', ['isIconFont', (value) => /^["']?material (?:icons|symbols)/.test(value)]],
    ['text-decoration text-decoration-line', ['isStruck', (value) => value.includes('line-through')]],
    ['vertical-align', ['verticalAlign', (value) => (value === 'super' || value === 'sub' ? value : false)]],
    ['user-select -webkit-user-select', ['isUnselectable', (value) => value === 'none']],
    ['mso-list', ['msoList', () => true]],
  ],
  [Concern.Inline]: BOX_EDGES.flatMap((name): Property[] => [
    [`${name}-left ${name}-inline-start`, [`${name}Left`, roomOf]],
    [`${name}-right ${name}-inline-end`, [`${name}Right`, roomOf]],
    [`${name}-inline`, [`${name}Left`, roomOf, Edge.Top], [`${name}Right`, roomOf, Edge.Right]],
    [name, [`${name}Left`, roomOf, Edge.Left], [`${name}Right`, roomOf, Edge.Right]],
  ]),
  [Concern.All]: [
    ['animation animation-name -webkit-animation -webkit-animation-name', ['isAnimated', (value) => value !== 'none']],
  ],
};

export const BOLD_WEIGHT = /^(?:bold|[6-9]00)/;

const PAGE: PropertyGroup = {
  [Concern.Inline]: [
    ['font-weight', ['isBold', unlessInherited(BOLD_WEIGHT)]],
    ['font-style', ['isItalic', unlessInherited(/^(?:italic|oblique)/)]],
  ],
  // These set no field. They are named so that a rule with only them is kept for `writtenValue`.
  [Concern.All]: [['top bottom width min-width']],
};

/** Of these common properties, only a value that starts so changes anything by itself. */
const TELLING_VALUES: Record<string, string> = {
  position: '[af]',
  'font-size': '(?:[0.]|1p)',
  'font-family': '.?material',
  'text-decoration': '(?:[^\\s;][^;]*)?line-through',
  'vertical-align': 'su',
};

/** Those that can hide text. */
const RESET_BY_ALL = ['display', 'visibility', 'font-size', 'overflow', 'opacity'];

/** Matches a list that has a comment, or one of the names with a value that starts as given. */
function signPattern(names: string[], values: Record<string, string>): RegExp {
  const plain = names.filter((name) => !(name in values)).join('|');
  const others = Object.entries(values).map(([name, value]) => String.raw`|${name}\s*:\s*${value}`);
  return new RegExp(String.raw`(?:^|;)\s*(?:(?:${plain})\s*:${others.join('')})|/\*`, 'i');
}

export function tableOf(...groups: PropertyGroup[]): Properties {
  const readings = new Map<string, Reading[]>();
  for (const [names, ...own] of groups.flatMap(Object.values).flat() as Property[]) {
    for (const name of names.split(' ')) readings.set(name, [...(readings.get(name) ?? []), ...own]);
  }
  const reset = RESET_BY_ALL.flatMap((name) => readings.get(name) ?? []);
  readings.set('all', reset);
  const namesFor = (concern: Concern): string[] =>
    groups.flatMap((group) => group[concern] ?? []).flatMap(([names]) => names.split(' '));
  const always = ['all', ...namesFor(Concern.Block)];
  const signs = [[], namesFor(Concern.Inline), namesFor(Concern.Paragraph)].map((more) =>
    signPattern([...always, ...more], TELLING_VALUES),
  );
  const names = [...readings.keys()];
  return { readings, pattern: declarationPattern(names.join('|')), signs: [...signs, signPattern(names, {})] };
}

export const PAGE_PROPERTIES = tableOf(COMMON, PAGE);
/** What only the `style` of a user's rule can set. A page's own `text-transform` is decoration. */
export const RULE_PROPERTIES = tableOf({
  [Concern.Block]: [['text-transform', ['textTransform', readTextTransform]]],
});

export function hides({ key, value }: Declaration): boolean {
  return key === 'display' && value === 'none';
}

/** Whether it shows an element that `display`, `visibility` or `opacity` would hide. */
export function shows({ key, value }: Declaration): boolean {
  if (key === 'display') return value !== 'none';
  return key === 'isVisible' ? value === true : key === 'isTransparent' && value === false;
}

/** The same for any way of hiding text. */
export function mayShow(declaration: Declaration): boolean {
  const { key, value } = declaration;
  if (key === 'isAnimated' || key === 'hasMinHeight' || key === 'hasMinWidth') return value === true;
  if (key === 'hidesOverflow' || key === 'hasZeroHeight' || key === 'hasZeroMaxHeight' || key === 'hasZeroMaxWidth')
    return value === false;
  return key === 'fontSize' ? value === 'absolute' : shows(declaration);
}
