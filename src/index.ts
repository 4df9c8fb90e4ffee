export { PlaintreeError, type PlaintreeErrorCode } from './errors.js';
export { toText } from './to-text.js';
