import { DocumentParser } from '../../src/parse/document-parser.js';

export function parseDocument(html) {
  const rules = { maxNodes: Number.POSITIVE_INFINITY, needsEveryElement: true, swallowsText: () => false };
  return new DocumentParser(html, rules).parse();
}
