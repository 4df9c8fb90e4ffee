// The CSS properties that bear on the text of an email and not of a page, and what each value means.
import { Edge } from '../../core/css/declarations.js';
import { isZero, pixelsOf, sizeOf } from '../../core/css/lengths.js';
import { BOX_EDGES, COMMON, keywords, type Property, type PropertyGroup, tableOf } from '../../core/css/properties.js';
import { BULLET, Concern } from '../../core/css/style.js';

const readListStyleType = keywords(
  ['none', ''],
  ['disc,circle,square', BULLET],
  ['decimal,decimal-leading-zero', '1'],
  ['lower-alpha,lower-latin', 'a'],
  ['upper-alpha,upper-latin', 'A'],
  ['lower-roman', 'i'],
  ['upper-roman', 'I'],
);

function readListStyle(value: string): string | null {
  // The shorthand's `none` may be that of the image.
  const markers = value.split(' ').map(readListStyleType);
  return markers.find(Boolean) ?? (markers.includes('') ? '' : null);
}

function isLowerLimit(length: string): boolean {
  return length !== 'auto' && !(pixelsOf(length) < 3);
}

const MAIL: PropertyGroup = {
  [Concern.Block]: [
    ['overflow overflow-y', ['hidesOverflow', (value) => /(?:^| )(?:hidden|clip)$/.test(value)]],
    ['opacity', ['isTransparent', (value) => isZero(value) && !/[a-z]$/.test(value)]],
    ['list-style', ['marker', readListStyle]],
    ['list-style-type', ['marker', readListStyleType]],
  ],
  [Concern.Paragraph]: [
    ['mso-margin-bottom-alt', ['marginBottom', pixelsOf]],
    ...BOX_EDGES.flatMap((name): Property[] => [
      [`${name}-top ${name}-block-start`, [`${name}Top`, pixelsOf]],
      [`${name}-bottom ${name}-block-end`, [`${name}Bottom`, pixelsOf]],
      [`${name}-block`, [`${name}Top`, pixelsOf, Edge.Top], [`${name}Bottom`, pixelsOf, Edge.Right]],
      [name, [`${name}Top`, pixelsOf, Edge.Top], [`${name}Bottom`, pixelsOf, Edge.Bottom]],
    ]),
  ],
  [Concern.All]: [
    ['height block-size', ['hasZeroHeight', (value) => sizeOf(value) === 0]],
    ['max-height max-block-size', ['hasZeroMaxHeight', (value) => sizeOf(value) === 0]],
    ['min-height min-block-size', ['hasMinHeight', isLowerLimit]],
    ['max-width max-inline-size', ['hasZeroMaxWidth', isZero]],
    ['min-width min-inline-size', ['hasMinWidth', isLowerLimit]],
    ['text-align', ['alignsRight', (value) => value === 'right' || value === 'end']],
    ['display', ['isFlex', (value) => value.endsWith('flex')]],
    ['flex-direction flex-flow', ['isFlexColumn', (value) => value.includes('column')]],
  ],
};

export const MAIL_PROPERTIES = tableOf(COMMON, MAIL);
