import fc from 'fast-check';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
export const graphemes = (text) => [...segmenter.segment(text)];

const PIECES = [
  'a',
  'word',
  ' ',
  '\n',
  '\r\n',
  '—',
  '\u0301',
  '\u200d',
  '👩',
  '🏽',
  '🇩',
  '🇪',
  '日本',
  'น้ำ',
  'ᄒ',
  'ᅡ',
  'क्',
  'ष',
  '\u0600',
  '\u200b',
  '，',
  '서',
];
export const text = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 1 })), { maxLength: 30 })
  .map((parts) => parts.join(''));
