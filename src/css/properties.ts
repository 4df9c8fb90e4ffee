// The CSS properties that bear on text, and what each value means.
import { BULLET, WhiteSpace } from '../style/box.js';
import { type DisplayValue, type Property, type PropertyGroup, Reach } from './declarations.js';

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

// Which of the one to four values of a shorthand such as `margin` each edge takes.
const TOP = /^([^ ]*)/;
const RIGHT = /^[^ ]* ([^ ]*)/;
const BOTTOM = /^(?:[^ ]* [^ ]* )?([^ ]*)/;
const LEFT = /^[^ ]* (?:[^ ]* [^ ]* )?([^ ]*)/;

function atEdge(value: string, edge: RegExp): string {
  return value.includes(' ') ? (edge.exec(value)?.[1] as string) : value;
}

export const LAYOUT: PropertyGroup = {
  reach: Reach.All,
  mentions: /display|visibility|white-space|float|position|font(?:-size)?\s*:[^;]{0,40}(?<![\d.])[0.]|line-through/,
  properties: [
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
    ['user-select', [['isUnselectable', (value) => value === 'none']]],
    ['-webkit-user-select', [['isUnselectable', (value) => value === 'none']]],
    ['font-family', [['isIconFont', (value) => /^["']?material (?:icons|symbols)/.test(value)]]],
    ['text-decoration', [['isStruck', (value) => value.includes('line-through')]]],
    ['text-decoration-line', [['isStruck', (value) => value.includes('line-through')]]],
  ],
};

export const SCRIPT: PropertyGroup = {
  reach: Reach.Words,
  mentions: /vertical-align/,
  properties: [['vertical-align', [['script', (value) => (value === 'super' || value === 'sub' ? value : false)]]]],
};

export const EMPHASIS: PropertyGroup = {
  reach: Reach.Words,
  mentions: /font-(?:weight|style)/,
  properties: [
    ['font-weight', [['isBold', (value) => (value === 'inherit' ? undefined : /^(?:bold|[6-9]00)/.test(value))]]],
    ['font-style', [['isItalic', (value) => (value === 'inherit' ? undefined : /^(?:italic|oblique)/.test(value))]]],
  ],
};

export const WORD_SPACING: PropertyGroup = {
  reach: Reach.Words,
  mentions: /padding|margin/,
  properties: (['padding', 'margin'] as const).flatMap((name): Property[] => [
    [`${name}-left`, [[`${name}Left`, isGap]]],
    [`${name}-inline-start`, [[`${name}Left`, isGap]]],
    [`${name}-right`, [[`${name}Right`, isGap]]],
    [`${name}-inline-end`, [[`${name}Right`, isGap]]],
    [
      name,
      [
        [`${name}Left`, (value) => isGap(atEdge(value, LEFT))],
        [`${name}Right`, (value) => isGap(atEdge(value, RIGHT))],
      ],
    ],
  ]),
};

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

export const MAIL_LAYOUT: PropertyGroup = {
  reach: Reach.All,
  // A size of zero hides nothing unless the overflow is hidden.
  mentions: /overflow|opacity|list-style|font-size\s*:\s*1p/,
  properties: [
    ['height', [['isFlat', (value) => ZERO.test(value)]]],
    ['max-width', [['hasNoWidth', (value) => ZERO.test(value)]]],
    ['opacity', [['isTransparent', (value) => ZERO.test(value)]]],
    ['font-size', [['isTiny', (value) => /^(?:0?\.\d+|1)p[xt]$/.test(value)]]],
    ['display', [['isFlex', (value) => value.endsWith('flex')]]],
    ['flex-direction', [['stacks', (value) => value.includes('column')]]],
    ['flex-flow', [['stacks', (value) => value.includes('column')]]],
    ['mso-list', [['msoList', () => true]]],
    ['border-top', [['hasTopBorder', (value) => value.includes('solid')]]],
    ['border-style', [['hasTopBorder', (value) => value.startsWith('solid')]]],
    ['list-style', [['marker', readListStyle]]],
    ['list-style-type', [['marker', readListStyleType]]],
  ],
};

export const PARAGRAPH_SPACING: PropertyGroup = {
  reach: Reach.Paragraphs,
  mentions: /padding|margin/,
  properties: [
    ['mso-margin-bottom-alt', [['marginBottom', isSpace]]],
    ...(['padding', 'margin'] as const).flatMap((name): Property[] => [
      [`${name}-top`, [[`${name}Top`, isSpace]]],
      [`${name}-bottom`, [[`${name}Bottom`, isSpace]]],
      [
        name,
        [
          [`${name}Top`, (value) => isSpace(atEdge(value, TOP))],
          [`${name}Bottom`, (value) => isSpace(atEdge(value, BOTTOM))],
        ],
      ],
    ]),
  ],
};
