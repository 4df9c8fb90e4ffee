import { loadPage } from '../../../src/api/load-page.js';
import { readTextOptions } from '../../../src/api/to-text.js';

export function parseDocument(html) {
  return loadPage(html, readTextOptions()).document;
}
