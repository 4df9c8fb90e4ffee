import { loadPage } from '../../../src/api/load-page.js';
import { readTextOptions } from '../../../src/core/options/rules.js';

export function parseDocument(html) {
  return loadPage(html, readTextOptions()).document;
}
