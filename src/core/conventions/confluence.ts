// Confluence's storage format, which its API and its exports give: XHTML with elements of its own for macros and links.
import { findInside, isTag, openingChild } from '../parse/nearby.js';
import { shortText } from '../parse/short-text.js';
import type { Element } from '../parse/tree.js';
import { Display } from '../style/box.js';
import { type Convention, control, Holds, type Meaning } from './convention.js';

const SETTING = control(Holds.Anything);
const SHOWN_PARAMETER = /^(?:title|key|label|text|)$/;
const TARGET_NAMES = ['ri:content-title', 'ri:filename', 'ri:space-key', 'ri:username', 'ri:value'];

function parameter(element: Element): Meaning {
  const isShown = SHOWN_PARAMETER.test(element.attributes.get('ac:name') ?? '') || openingChild(element) !== null;
  return isShown ? { display: Display.Spaced } : SETTING;
}

function task(element: Element): Meaning {
  const status = findInside(element, isTag('ac:task-status'));
  return { as: 'li', isTicked: status?.isElement === true && shortText(status) === 'complete' };
}

/** A link without words of its own shows the name of its target. */
function link(element: Element): Meaning | null {
  const { attributes } = openingChild(element) ?? element;
  const name = TARGET_NAMES.map((each) => attributes.get(each)).find(Boolean) ?? element.attributes.get('ac:anchor');
  return name && shortText(element) === '' ? { replacement: name } : null;
}

export const CONFLUENCE: Convention[] = [
  ['Confluence', 'ac:parameter', parameter],
  ['Confluence', 'ac:task-id ac:task-uuid ac:task-status ac:adf-attribute ac:placeholder', SETTING],
  ['Confluence', 'ac:plain-text-body', { as: 'pre' }],
  ['Confluence', 'ac:rich-text-body ac:layout-cell', { as: 'div' }],
  ['Confluence', 'ac:task-list', { as: 'ul' }],
  ['Confluence', 'ac:task', task],
  ['Confluence', 'ac:link', link],
];
