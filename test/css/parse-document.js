import { loadPage } from '../../src/load-page.js';
import { readTextOptions } from '../../src/to-text.js';

export function parseDocument(html) {
  return loadPage(html, readTextOptions()).document;
}
