// What mail clients and editors mean by their markup. These rows apply to email alone, after those for pages.
import { Display } from '../box.js';
import { CONTROL, type Convention, type Meaning, when } from './convention.js';
import * as shapes from './mail-shapes.js';

const LINE: Meaning = { display: Display.Line };
const QUILL_INDENTS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => `.ql-indent-${level}`).join(' ');
const INDENT: Meaning = { as: 'li', marker: '  ' };

const TYPED: Convention[] = [
  ['clients write one for each line', 'div', LINE],
  ['Word', '.MsoNormal .MsoPlainText .MsoListParagraph .MsoNoSpacing', when(shapes.isWordParagraph, LINE)],
  ['Word', '{msoList}', shapes.wordList],
  ['Quill', `[data-list] ${QUILL_INDENTS}`, shapes.quillItem],
  ['Gmail, Apple Mail', 'blockquote', when(shapes.isIndent, INDENT)],
  ['HTML', 'input', shapes.filledField],
  ['HTML', 'select', shapes.chosenOptions],
];

const TEMPLATES: Convention[] = [
  ['React Email', '[data-skip-in-text]', when(shapes.isSkipped, CONTROL)],
  ['settings for Office', 'xml', CONTROL],
  ['logos, spacers and tracking pixels', 'img', when(shapes.hasPoorAlt, { display: Display.Spaced, replacement: '' })],
  ['icons that are links', 'a', shapes.labelledLink],
  ['image maps', 'area', shapes.area],
  ['columns that stack on a phone', 'table', when(shapes.floatsBesideTable, { display: Display.Cell })],
];

export const MAIL_CONVENTIONS = [...TYPED, ...TEMPLATES];
