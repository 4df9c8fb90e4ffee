export { type DecodeOptions, decodeEntities, toNumericEntities } from './decode.js';
export { escapeHtml, needsEscape } from './escape.js';
export { type EntityFinding, type EntityFindingKind, inspectEntities } from './inspect.js';
export { decodeSpaces, encodeSpaces } from './spaces.js';
